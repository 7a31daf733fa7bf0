format: 1
id: azurerm-storage-account-customer-managed-key-removed
title: Storage account plans to remove the customer-managed key that a separate resource set
provider: hashicorp/azurerm
resourceTypes: [azurerm_storage_account]
attributes: [customer_managed_key]
symptom: perpetual-diff
severity: silently-wrong
defectClass: server-default
summary: >-
  If the key is set with `azurerm_storage_account_customer_managed_key`, every plan for the account itself removes
  a `customer_managed_key` block. Applying that can put the account back on Microsoft's keys until a later run
  sets yours again.
rootCause: >-
  Both resources manage the same setting. The account's block was computed in 2.x, which let it accept a key set
  elsewhere. Since 3.0.0 it is not, so that deleting the block can remove a key, and the documentation tells you
  to ignore it when you use the separate resource.
repro:
  steps:
    - Apply the configuration, then plan.
  expected: No changes.
  actual: An update in place removes `customer_managed_key` from the account.
  basis: derived
  validatedWith: 4.74.0
workarounds:
  - summary: Ignore the block on the account, and let the separate resource own the key.
    risk: Low while that resource exists, since it notices changes to the key itself.
    snippet: |
      lifecycle {
        ignore_changes = [customer_managed_key]
      }
resolution: by-design
versions:
  - event: introduced
    version: 3.0.0
    evidence: source
  - event: seen
    version: 3.0.2
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16085
  - event: seen
    version: 5.2.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/16085
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/16188
evidence: source
notes: >-
  Checked against the schema and the documentation of 5.2.0. The threads were closed by adding a note to the upgrade
  guide. An inline block must name a user-assigned identity, so where the removed block has one, someone may have
  deleted it on purpose.
signatures:
  - because: >-
      a `customer_managed_key` with no user-assigned identity is removed, and an inline block cannot be written
      that way
    confidence: high
    when:
      change:
        action: update
        has:
          path: customer_managed_key
          action: remove
          has:
            all:
              - { path: '*_key_id' }
              - { none: [{ path: user_assigned_identity_id, before: { like: /* } }] }
    matches: [removed.txt]
    lookalikes: [inline.txt, rekeyed.txt]
  - because: the account's `customer_managed_key` block is removed
    confidence: low
    when:
      change:
        action: update
        has: { path: customer_managed_key, action: remove, has: { path: '*_key_id' } }
    matches: [removed.txt]
    lookalikes: [rekeyed.txt]
