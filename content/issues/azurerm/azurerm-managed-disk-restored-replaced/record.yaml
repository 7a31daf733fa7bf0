format: 1
id: azurerm-managed-disk-restored-replaced
title: Managed disk restored from a backup is replaced with an empty one
provider: hashicorp/azurerm
resourceTypes: [azurerm_managed_disk]
attributes: [create_option, source_resource_id]
symptom: import-diff
severity: destroys-data
defectClass: needless-replacement
summary: >-
  After a disk has been restored by Azure Backup or Site Recovery, or imported after such a restore, the plan
  replaces it because `create_option` goes from `Restore` back to `Empty`. Applying that throws the recovered
  data away.
rootCause: >-
  `create_option` and `source_resource_id` only say how a disk first came to be. The provider reads both back
  from Azure on every refresh, and both force a new resource, so a disk with another history never matches its
  configuration.
repro:
  steps:
    - Apply the configuration.
    - Restore the disk from a backup under the same name, and plan.
  expected: No changes.
  actual: The disk must be replaced, with `create_option` going from "Restore" to "Empty".
  basis: derived
  validatedWith: 4.74.0
workarounds:
  - summary: Ignore the arguments that describe the disk's origin. They do nothing once it exists.
    risk: >-
      Recreating the disk from another source then takes an explicit `-replace`. `storage_account_id` is for a disk
      whose option became `Import`; one report says that the other two are not enough there. Leave it out before
      1.41.0, which added it. If your configuration sets `image_reference_id`, `gallery_image_reference_id` or
      `upload_size_bytes`, list that too, since each is read back and forces a new disk.
    snippet: |
      lifecycle {
        ignore_changes = [create_option, source_resource_id, storage_account_id]
      }
  - summary: Write the restored disk's option and source into the configuration.
    risk: A later rebuild would try to use that restore point, which may be gone by then.
    from: 1.30.0
resolution: open
versions:
  - event: seen
    version: 1.27.1
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/3421
  - event: seen
    version: 5.2.0
    evidence: source
    note: Both arguments still force a new resource.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/3421
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/29831
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/17792
evidence: source
notes: >-
  The schema was checked from 3.0.0 to 5.2.0. The threads are closed; the first led to `Restore` being accepted
  as a value, which allows the second workaround but does not end the diff. `storage_account_id` is also read
  back and forces a new disk; that this explains the report about `Import` is inferred.
signatures:
  - because: '`create_option` goes from `Restore` to another value and forces replacement'
    confidence: high
    when:
      change: { has: { path: create_option, before: Restore, forces: true } }
    matches: [replaced.txt]
    lookalikes: [from-snapshot.txt]
  - because: '`create_option` goes back to `Empty` and forces replacement'
    confidence: low
    when:
      change:
        has: { path: create_option, action: change, after: Empty, forces: true }
    matches: [replaced.txt]
    lookalikes: [from-snapshot.txt]
