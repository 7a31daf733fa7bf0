format: 1
id: azurerm-key-vault-secret-expiry-replaced
title: Key Vault secret is replaced when its expiration_date is not known until apply
provider: hashicorp/azurerm
resourceTypes: [azurerm_key_vault_secret]
attributes: [expiration_date]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  A secret whose `expiration_date` is worked out during the apply, for example from `timestamp()`, is
  replaced on every run. That deletes the secret with its earlier versions. The same happens when the
  secret has an expiry date that the configuration leaves out.
rootCause: >-
  These releases force a new secret whenever the date goes from a value to an empty string. A value that
  is not yet known also reads as empty during the plan. 4.24.0 takes the rule out again.
repro:
  steps:
    - Apply the configuration with provider 4.21.1.
    - Plan again.
  expected: The date is updated in place.
  actual: The secret must be replaced, with `expiration_date` known after apply.
  basis: reported
  validatedWith: 4.59.0
workarounds:
  - summary: Give `expiration_date` a value that is known during the plan, such as a fixed date.
    risk: Low. The date no longer moves forward by itself, so renew it before it passes.
    snippet: |
      expiration_date = "<a date such as 2030-01-01T00:00:00Z>"
  - summary: Ignore changes to the date.
    risk: The secret keeps the date that it has now, and expires then.
    snippet: |
      lifecycle {
        ignore_changes = [expiration_date]
      }
resolution: fixed
versions:
  - event: introduced
    version: 4.21.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/28494
  - event: fixed
    version: 4.24.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/28920
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/28914
  pullRequest: 28920
  commit: a7230a8eb6fc1e6c3054d139991eaf98038bc461
evidence: source
notes: >-
  The rule was checked on every release, and both the change that added it and its revert were read. After
  the revert, deleting the argument is an update in place that does not clear the date.
signatures:
  - because: '`expiration_date` becomes unknown and forces replacement'
    confidence: high
    when:
      change: { has: { path: expiration_date, before: { is: set }, after: { is: unknown }, forces: true } }
    matches: [replaced.txt]
    lookalikes: [extended.txt]
  - because: '`expiration_date` goes to null and forces replacement'
    confidence: medium
    when:
      change: { has: { path: expiration_date, before: { is: set }, after: null, forces: true } }
    matches: [removed.txt]
    lookalikes: [extended.txt]
