format: 1
id: azurerm-storage-container-account-id-replaced
title: >-
  Storage container or share is replaced when storage_account_name gives way to storage_account_id
provider: hashicorp/azurerm
resourceTypes: [azurerm_storage_container, azurerm_storage_share]
attributes: [storage_account_name, storage_account_id]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  4.9.0 deprecates `storage_account_name` in favour of `storage_account_id`. If you follow the warning on any
  release before 4.20.0, the plan replaces the container or share, although it names the same account. Applying
  it deletes every blob or file inside.
rootCause: >-
  The two arguments select different APIs and different forms of id, and both forced a new resource. Nothing converted
  the one form to the other. The fix lets the change through in place and rewrites the id.
repro:
  steps:
    - Apply the configuration with provider 4.19.0.
    - Swap `storage_account_name` for `storage_account_id`, naming the same account, and plan.
  expected: The container is kept.
  actual: The container must be replaced, and both arguments are marked as the reason.
  basis: derived
  validatedWith: 4.67.0
workarounds:
  - summary: Keep `storage_account_name` and live with the warning for now.
    risk: >-
      None on 4.x. 5.0.0 removes the argument, so make the swap on 4.20.0 or later before you go there.
    before: 5.0.0
  - summary: >-
      Make the swap, remove the resource from state, and import it by its Resource Manager id, not by its URL.
    risk: >-
      Data is untouched, but no other run may apply between the two commands. For a share the id needs `shares`
      where `resource_manager_id` may show `fileshares`. The resource's `id` stops being a URL, so a share's files
      and directories must take its `url` as their `storage_share_id`.
    snippet: |
      terraform state rm 'azurerm_storage_container.<name>'
      terraform import 'azurerm_storage_container.<name>' \
        "$ACCOUNT_ID/blobServices/default/containers/<container>"
    before: 4.20.0
resolution: fixed
versions:
  - event: introduced
    version: 4.9.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/27942
  - event: fixed
    version: 4.20.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/28784
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/27942
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/28124
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/28053
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/28169
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/28409
  pullRequest: 28784
  commit: a72172a108a492abe99e0a70ef48c0fd092efbcc
evidence: source
notes: >-
  Checked against the fix and the threads, where the import recipe comes from. A plan cannot prove that the id
  names the same account as the old name, so compare them.
signatures:
  - because: '`storage_account_name` goes to null as `storage_account_id` is set, and that forces replacement'
    confidence: high
    distinctive: true
    when:
      change:
        has:
          all:
            - { path: storage_account_name, before: { is: set }, after: null }
            - { path: storage_account_id, before: null }
            - { path: [storage_account_name, storage_account_id], forces: true }
    matches: [replaced.txt]
    lookalikes: [moved.txt, migrated.txt]
  - because: one of the two account arguments appears or disappears and forces replacement
    confidence: high
    when:
      change:
        has:
          any:
            - { path: storage_account_id, action: add, forces: true }
            - path: storage_account_name
              before: { is: set }
              after: null
              forces: true
    matches: [replaced.txt]
    lookalikes: [moved.txt, migrated.txt]
  - because: the warning asks for the swap that sets off this replacement
    confidence: low
    when:
      error: { says: [deprecated, storage_account_id] }
    matches: [warning.txt]
    lookalikes: [moved.txt]
