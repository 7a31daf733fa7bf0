format: 1
id: azurerm-role-assignment-skip-check-update-fails
title: >-
  Role assignment fails with "doesn't support update" over skip_service_principal_aad_check
provider: hashicorp/azurerm
resourceTypes: [azurerm_role_assignment]
attributes: [skip_service_principal_aad_check]
symptom: apply-error
severity: blocks-apply
defectClass: never-read-back
summary: >-
  The plan updates a role assignment in place to set `skip_service_principal_aad_check`, and the apply
  fails with "doesn't support update". It happens after an import, or when you add the argument to an
  existing assignment.
rootCause: >-
  The argument matters only at creation and is never read back, so an import leaves it empty. It does
  not force a new resource, and the resource had no update step. 5.2.0 adds one.
repro:
  steps:
    - Import an existing assignment into the configuration with provider 4.74.0.
    - Apply.
  expected: The value is saved to state.
  actual: The apply fails, and the same update is planned again.
  basis: derived
  validatedWith: 4.59.0
workarounds:
  - summary: Ignore the argument.
    risk: Low. It is still used when an assignment is created.
    snippet: |
      lifecycle {
        ignore_changes = [skip_service_principal_aad_check]
      }
resolution: fixed
versions:
  - event: seen
    version: 3.0.0
    evidence: source
  - event: fixed
    version: 5.2.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/32714
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/pull/32714
  pullRequest: 32714
  commit: 392955bf37d192b24db4dd42fa8425a6a2c31543
  inferred: true
evidence: source
notes: >-
  The schema and the missing update step were checked on every release from 3.0.0. The step was added
  so that descriptions and conditions can be edited; that it ends this error is derived from the source.
  No report was found.
signatures:
  - because: a role assignment could not be updated in place
    confidence: high
    when:
      error: { says: doesn't support update }
    matches: [error.txt]
    lookalikes: [exists.txt]
  - because: '`skip_service_principal_aad_check` is to be updated in place'
    confidence: medium
    distinctive: true
    when:
      change: { action: update, has: { path: skip_service_principal_aad_check, after: true } }
    matches: [update.txt]
    lookalikes: [new-role.txt]
