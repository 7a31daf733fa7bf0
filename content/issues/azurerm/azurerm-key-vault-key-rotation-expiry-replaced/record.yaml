format: 1
id: azurerm-key-vault-key-rotation-expiry-replaced
title: Key Vault key is replaced after a rotation gives it an expiry date
provider: hashicorp/azurerm
resourceTypes: [azurerm_key_vault_key]
attributes: [expiration_date, rotation_policy.expire_after]
symptom: spurious-replacement
severity: destroys-data
defectClass: server-default
summary: >-
  A key whose `rotation_policy` has `expire_after` gains an expiry date when it rotates. If the configuration
  has no `expiration_date`, the next plan replaces the key. That deletes all its versions, and disks or storage
  accounts encrypted with them lose their key.
rootCause: >-
  The provider reads the newest version's expiry into `expiration_date`, which is not computed. An expiry cannot
  be removed from a key, so the provider forces a new key when the value goes to null. It cannot tell a date that
  rotation set from one that you deleted.
repro:
  steps:
    - Apply the configuration.
    - Rotate the key in Azure, and plan.
  expected: No changes.
  actual: The key must be replaced, with `expiration_date` going to null.
  basis: derived
  validatedWith: 4.74.0
workarounds:
  - summary: Ignore `expiration_date` on keys that have a rotation policy, so that the policy alone sets it.
    risk: >-
      You can no longer change the current version's expiry through Terraform. Copying the date into the configuration
      is worse, because the next rotation moves it.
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
    note: Before this the same diff was an update in place.
  - event: fixed
    version: 3.94.0
    evidence: source
    note: A rewritten rule replaced the key only when its date moved earlier.
  - event: introduced
    version: 4.8.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/27813
  - event: seen
    version: 5.2.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/22838
evidence: source
notes: >-
  The thread reports the diff on 3.68.0, before it forced replacement, and is closed. The ranges come from reading
  the rule on each release since. Between them the diff remains, as an update in place.
signatures:
  - because: the key's `expiration_date` goes to null and forces replacement
    confidence: high
    when:
      change:
        has: { path: expiration_date, before: { is: set }, after: null, forces: true }
    matches: [replaced.txt]
    lookalikes: [extended.txt]
