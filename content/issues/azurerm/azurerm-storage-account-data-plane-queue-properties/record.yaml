format: 1
id: azurerm-storage-account-data-plane-queue-properties
title: >-
  Storage account refuses data_plane_available = false over queue_properties that you did not set
provider: hashicorp/azurerm
resourceTypes: [azurerm_storage_account]
attributes: [queue_properties, static_website]
symptom: apply-error
severity: blocks-apply
defectClass: null
summary: >-
  After you set the provider feature `data_plane_available` to false, plans for existing accounts fail
  with "cannot configure 'queue_properties'", though the configuration has no such block. `static_website`
  can fail in the same way.
rootCause: >-
  Both blocks are computed, so state keeps what earlier runs read from Azure. The check looked at those
  values instead of the configuration, and with the feature off they are never refreshed. 4.47.0 looks
  only at what you wrote.
repro:
  steps:
    - Apply the configuration with provider 4.46.0.
    - Set `data_plane_available` to false, and plan.
  expected: No changes.
  actual: The plan fails on `queue_properties`.
  basis: derived
  validatedWith: 4.59.0
workarounds:
  - summary: Set `data_plane_available` back to true.
    risk: Terraform must then be able to reach the account's queue and blob endpoints.
  - summary: >-
      With the feature off, remove the account from state and import it again, which leaves both blocks
      empty.
    risk: >-
      Back up the state first, and do not apply between the two commands. Nothing changes in Azure.
    snippet: |
      terraform state rm <address of the account>
      terraform import <address of the account> <id of the account>
resolution: fixed
versions:
  - event: seen
    version: 4.9.0
    evidence: source
    note: The feature arrives in 4.x, with this check. Its backport in 3.117.0 and 3.117.1 has the fault too.
  - event: fixed
    version: 4.47.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/30746
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/pull/30746
  pullRequest: 30746
  commit: 86fdad766cb75dcbb839a43059e23d2f296fcd24
evidence: source
notes: >-
  The check was read on every release that has the feature. 4.0.0 to 4.8.0 do not accept the setting,
  so they are neither affected nor a fix for 3.117.x, and the range starts after them. If your configuration does have one of the
  two blocks, the error is right. The second workaround is derived from the read, which skips both blocks
  when the feature is off.
signatures:
  - because: a data plane block is refused, as it is when only state holds it
    confidence: medium
    distinctive: true
    when:
      error: { says: cannot configure '*' when the Provider Feature 'data_plane_available' }
    matches: [error.txt]
    lookalikes: [tier.txt]
