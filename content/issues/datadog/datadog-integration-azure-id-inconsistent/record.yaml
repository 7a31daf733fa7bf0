format: 1
id: datadog-integration-azure-id-inconsistent
title: Changing the Azure integration's client or tenant ends in an inconsistent result
provider: datadog/datadog
resourceTypes: [datadog_integration_azure]
attributes: [client_id, tenant_name, id]
symptom: apply-error
severity: blocks-apply
defectClass: null
summary: >-
  After an edit to `client_id` or `tenant_name`, the apply fails with "inconsistent result after apply" for `.id`.
  Datadog has already taken the new values.
rootCause: >-
  The id is made of the tenant and the client. The plan promised to keep it, but the update built a new one. The fix
  leaves the id alone during an update.
repro:
  steps:
    - Apply with provider 3.39.0.
    - Change `client_id` and apply again.
  expected: The integration is updated.
  actual: The apply fails on `.id`.
  basis: derived
workarounds:
  - summary: >-
      Make such a change with `terraform apply -replace=<address of the integration>`. If the apply has already
      failed, plan again first, since the change has been made.
    risk: The integration is deleted and created again, so Azure metrics can have a gap.
    destructive: true
resolution: fixed
versions:
  - event: introduced
    version: 3.34.0
    evidence: source
    note: The resource moves to the plugin framework.
  - event: fixed
    version: 3.40.0
    evidence: source
    url: https://github.com/DataDog/terraform-provider-datadog/pull/2420
upstream:
  issue: https://github.com/DataDog/terraform-provider-datadog/issues/2413
  pullRequest: 2420
  commit: c2b76772f824c5eda23255dbb821810b5561f13f
  inferred: true
evidence: source
notes: The update was compared on every release from 3.34.0, the first with this code.
signatures:
  - because: the integration's id changes during an update
    confidence: high
    when:
      error:
        says: [inconsistent result after apply, datadog_integration_azure., ".id: was cty.StringVal("]
    matches: [failed.txt]
    lookalikes: [other-field.txt]
