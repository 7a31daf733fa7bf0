format: 1
id: azurerm-storage-container-v5-id-parse-error
title: After the upgrade to 5.0, plans fail to parse the id of an existing storage container or share
provider: hashicorp/azurerm
resourceTypes: [azurerm_storage_container, azurerm_storage_share]
attributes: [id]
symptom: upgrade-regression
severity: blocks-apply
defectClass: state-mismatch
summary: >-
  On 5.0.0 and 5.0.1, a container or share that was still configured with `storage_account_name` on 4.x stops
  every plan. The error says that the number of segments in its id did not match, and shows a Resource Manager
  id as the expected form.
rootCause: >-
  Such resources have a URL for an id. 5.0.0 reads only Resource Manager ids, and came without a step to convert
  the old ones in state. 5.1.0 adds that step.
repro:
  steps:
    - Apply the configuration with provider 4.74.0.
    - >-
      Change `storage_account_name` to `storage_account_id`, upgrade to 5.0.1 in the same step, and plan.
  expected: The container is kept.
  actual: The refresh fails while parsing the container's id.
  basis: reported
  validatedWith: 4.74.0
workarounds:
  - summary: Go back to your 4.x release, change to `storage_account_id` and apply there, then upgrade.
    risk: >-
      Use 4.20.0 or later, because on earlier releases that change replaces the container and deletes its contents.
      It works only if 5.0 has not yet written to the state.
    from: 5.0.0
    before: 5.1.0
resolution: fixed
versions:
  - event: introduced
    version: 5.0.0
    evidence: source
  - event: seen
    version: 5.0.1
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/32940
  - event: fixed
    version: 5.1.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/32978
    note: Shares were fixed in the same release, by pull request 33075.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/32940
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/33057
  pullRequest: 32978
  commit: 329601e2affd7f0bd08603d85f674e2d341221ec
evidence: source
notes: >-
  Checked against the changelog and the state versions of both resources. Queues had the same gap, closed in 5.0.1.
  The workaround is derived from the 4.x source. Importing with a malformed id gives a similar error.
signatures:
  - because: the provider expected a Resource Manager id for a container or share, and found a URL
    confidence: high
    distinctive: true
    when:
      any:
        - error: { says: [StorageContainer ID, number of segments didn't match, 'https://'] }
        - { error: { says: [Share ID, number of segments didn't match, .file.core.] } }
    matches: [error.txt]
    lookalikes: [missing.txt]
  - because: the provider cannot parse the id of a container or share
    confidence: low
    when:
      error: { says: number of segments didn't match }
    matches: [error.txt]
    lookalikes: [missing.txt]
