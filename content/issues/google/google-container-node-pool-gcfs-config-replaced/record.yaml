format: 1
id: google-container-node-pool-gcfs-config-replaced
title: GKE node pool is replaced over a gcfs_config block, even one that only says enabled = false
provider: hashicorp/google
resourceTypes: [google_container_node_pool, google_container_cluster]
attributes: [node_config.gcfs_config]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  Any difference in `gcfs_config`, the setting for image streaming, replaces the node pool. That includes a block with
  `enabled = false` against no block at all, as happens after an import or an upgrade of the GKE module. Where the
  block is inside a `google_container_cluster`, the whole cluster is replaced.
rootCause: >-
  The block forced a new resource and was not computed, although GKE can switch image streaming on an existing
  pool. So "off" and "not set" counted as different pools.
repro:
  steps:
    - Apply the configuration with provider 5.33.0, leaving out `gcfs_config`.
    - Add the block, and plan.
  expected: No changes, or an update in place.
  actual: The node pool must be replaced.
  basis: reported
  validatedWith: 5.38.0
workarounds:
  - summary: >-
      Do not apply. Ignore the block, and switch image streaming with gcloud or the console if you need to. For a
      `node_pool` block inside a cluster, begin the path with `node_pool[<index>].`.
    risk: Terraform no longer manages the setting. GKE may itself recreate the nodes when you switch it.
    snippet: |
      lifecycle {
        ignore_changes = [node_config[0].gcfs_config]
      }
resolution: fixed
versions:
  - event: introduced
    version: 4.1.0
    evidence: source
    note: The block arrives.
  - event: fixed
    version: 5.44.1
    evidence: source
    note: A backport.
  - event: introduced
    version: 6.0.0
    evidence: source
    note: Released before the backport.
  - event: fixed
    version: 6.2.0
    evidence: source
    note: No longer replaces, but the change is only sent to GKE from 6.4.0.
    url: https://github.com/hashicorp/terraform-provider-google/pull/19365
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/18417
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/11017
    - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2085
    - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2048
  pullRequest: 19365
  commit: 40adff86073750bd14e6a91925ed7b924d15bdd1
evidence: source
notes: >-
  The schema and the update code were checked on every release from 4.0.0. On 6.2.0 and 6.3.0 the same difference
  shows as an update that never takes effect, so go to 6.4.0 or later.
signatures:
  - because: '`gcfs_config` forces replacement'
    confidence: high
    distinctive: true
    when:
      change: { has: { path: ['**.gcfs_config', '**.gcfs_config.enabled'], forces: true } }
    matches: [added.txt, removed.txt]
    lookalikes: [in-place.txt]
