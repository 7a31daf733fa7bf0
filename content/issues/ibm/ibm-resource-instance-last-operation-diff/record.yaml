format: 1
id: ibm-resource-instance-last-operation-diff
title: Service instance is updated on every plan because of last_operation
provider: ibm-cloud/ibm
resourceTypes: [ ibm_resource_instance ]
attributes: [ last_operation ]
symptom: perpetual-diff
severity: noise
defectClass: needless-unknown
summary: >-
  An instance plans an update in place whose only change is `last_operation = (known after apply)`. It was reported
  for App ID.
rootCause: >-
  Most likely the service returns no last operation for the instance. The provider then leaves the computed map unset,
  and an unset computed map is planned as unknown.
repro:
  steps:
    - Manage an instance for which the service reports no last operation.
    - Plan.
  expected: No changes.
  actual: An update that adds `last_operation`.
  basis: reported
workarounds:
  - summary: Apply it, once you have checked that this is the only line. `ignore_changes` does not help.
    risk: The update may come back, and data sources that depend on the instance are put off until apply.
resolution: open
versions:
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4494
evidence: source
notes: >-
  The cause is derived from the 2.5.0 source; the service's reply was not seen. The configuration shows the reported
  service, and a new instance may not have the fault.
signatures:
  - because: the computed `last_operation` is planned as unknown on an existing instance
    confidence: high
    distinctive: true
    when:
      change: { action: update, has: { path: last_operation, after: { is: unknown } } }
    matches: [ unknown.txt ]
    lookalikes: [ new-plan.txt ]
