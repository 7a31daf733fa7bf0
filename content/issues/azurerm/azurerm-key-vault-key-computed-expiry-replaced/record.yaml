format: 1
id: azurerm-key-vault-key-computed-expiry-replaced
title: Key Vault key is replaced when its expiration_date is not known until apply
provider: hashicorp/azurerm
resourceTypes: [azurerm_key_vault_key]
attributes: [expiration_date]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  A key whose `expiration_date` is worked out during the apply, for example from `timestamp()`, is replaced
  instead of having its date moved. That deletes all its versions, and disks or storage accounts encrypted
  with them lose their key.
rootCause: >-
  An expiry cannot be removed from a key, so the provider forces a new key when the date goes from a value
  to an empty string. It does not check whether the new date is merely unknown, which also reads as empty
  during the plan.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: The date is updated in place.
  actual: The key must be replaced, with `expiration_date` known after apply.
  basis: derived
  validatedWith: 4.59.0
workarounds:
  - summary: Give `expiration_date` a value that is known during the plan, such as a fixed date.
    risk: >-
      The date no longer moves forward by itself, so renew it before it passes. From 3.94.0 until 4.8.0, a
      date earlier than the key's present one replaces the key.
    snippet: |
      expiration_date = "<a date such as 2030-01-01T00:00:00Z>"
  - summary: Ignore changes to the date.
    risk: The key keeps the date that it has now, and expires then.
    snippet: |
      lifecycle {
        ignore_changes = [expiration_date]
      }
resolution: open
versions:
  - event: introduced
    version: 3.74.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/23327
  - event: fixed
    version: 3.94.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/25000
    note: The rule no longer fires on a date that it cannot parse.
  - event: introduced
    version: 4.8.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/27813
    note: The test for an empty string returns.
  - event: seen
    version: 5.2.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/24965
evidence: source
notes: >-
  The rule was read in each of its three forms. The thread is about the first range and is closed; the
  second range is derived from the source. From 3.94.0 until 4.8.0, a known date earlier than the old
  one replaces the key instead.
signatures:
  - because: the key's `expiration_date` becomes unknown and forces replacement
    confidence: high
    when:
      change: { has: { path: expiration_date, before: { is: set }, after: { is: unknown }, forces: true } }
    matches: [replaced.txt]
    lookalikes: [extended.txt]
