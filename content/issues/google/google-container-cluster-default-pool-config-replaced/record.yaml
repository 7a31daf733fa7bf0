format: 1
id: google-container-cluster-default-pool-config-replaced
title: GKE cluster is replaced over the node_config of a default pool that no longer exists
provider: hashicorp/google
resourceTypes: [google_container_cluster]
attributes: [node_config, remove_default_node_pool]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  A cluster with both `remove_default_node_pool = true` and a `node_config` block can be planned for replacement
  straight after it is made, or when one of its separate pools changes. The plan adds the whole block again, or
  changes values in it that you never edited.
rootCause: >-
  The cluster's `node_config` describes the default pool. Once that pool is deleted, GKE returns no node settings
  for the cluster, or those of another pool. The provider stores that answer, and many settings in the block force
  a new cluster. Its documentation advises against using the block beside separate pools.
repro:
  steps:
    - Apply the configuration, then plan.
  expected: No changes.
  actual: The cluster must be replaced, because `node_config` is added.
  basis: reported
  validatedWith: 7.33.0
workarounds:
  - summary: Delete `node_config` from the cluster, and keep node settings in `google_container_node_pool`.
    risk: >-
      The short-lived default pool of a new cluster then uses GKE's defaults, including the default service account,
      which an organisation policy may forbid.
  - summary: >-
      If the default pool needs those settings in order to be created, keep the block and ignore it afterwards.
    risk: None once the default pool is gone, since the block describes nothing.
    snippet: |
      lifecycle {
        ignore_changes = [node_config]
      }
resolution: by-design
versions:
  - event: seen
    version: 4.58.0
    evidence: thread
    url: https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/1275
  - event: seen
    version: 7.45.0
    evidence: source
    note: The block is still read from the cluster as GKE returns it.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/2115
  duplicates:
    - https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/1275
evidence: source
notes: >-
  The read and the documentation were checked in 7.45.0. The provider's thread was closed as a matter for documentation.
signatures:
  - because: a whole `node_config` is added to an existing cluster and forces replacement
    confidence: high
    when:
      change: { has: { path: node_config, action: add, forces: true } }
    matches: [replaced.txt]
    lookalikes: [moved.txt]
  - because: something in the cluster's `node_config` forces replacement, and it may describe another pool
    confidence: low
    when:
      change: { has: { path: node_config, forces: true } }
    matches: [replaced.txt]
    lookalikes: [moved.txt]
