format: 1
id: ibm-en-integration-cos-disconnect-missed
title: A disconnected bucket integration of Event Notifications shows no changes
provider: ibm-cloud/ibm
resourceTypes: [ ibm_en_integration_cos ]
attributes: []
symptom: undetected-drift
severity: silently-wrong
defectClass: drift-missed
summary: >-
  After the bucket for failed events is disconnected in the console, Terraform plans nothing, and failed events are
  not collected.
rootCause: >-
  Not confirmed. At 2.5.0 the provider keeps the resource in state when the service answers 404, and keeps the old
  `metadata` when the reply has none. Either would hide a disconnection.
repro:
  steps:
    - Apply the configuration.
    - Disconnect the bucket in the console, and plan.
  expected: A plan that restores the integration.
  actual: No changes.
  basis: reported
workarounds:
  - summary: Check the integration in the console, and connect the bucket again there.
    risk: If the service gives the integration a new id, state no longer points to it and needs an import.
resolution: open
versions:
  - event: seen
    version: 1.65.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5490
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5490
evidence: source
notes: >-
  The report gives the version as 1.65. Pull request 5524 later changed how this integration is read; what the service
  returns after a disconnection was not seen.
signatures:
  - because: a plan with this integration has nothing to do, which is also how a disconnection looks
    confidence: low
    when: { all: [ { resource: {} }, { noChanges: true } ] }
    matches: [ no-changes.txt ]
    lookalikes: [ new-bucket.txt ]
