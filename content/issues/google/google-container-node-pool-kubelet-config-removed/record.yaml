format: 1
id: google-container-node-pool-kubelet-config-removed
title: GKE node pool plans to remove a kubelet_config you never wrote, and the apply fails
provider: hashicorp/google
resourceTypes: [google_container_node_pool, google_container_cluster]
attributes: [node_config.kubelet_config]
symptom: perpetual-diff
severity: blocks-apply
defectClass: server-default
summary: >-
  A node pool or cluster with no `kubelet_config` shows an update that removes such a block, holding little but
  `cpu_cfs_quota = false` and `pod_pids_limit = 0`. Applying it fails with a 400 that begins "At least one of"
  and lists the fields of a node pool. It became widespread in October 2024, with no change on the user's side.
rootCause: >-
  GKE began to return a kubelet configuration by default, to report the state of the insecure read-only port.
  The block was not computed, so Terraform planned to remove it, and the removal became an update request with
  nothing in it, which GKE refuses. The fix makes the block computed.
repro:
  steps:
    - Apply the configuration with provider 6.6.0.
    - Apply it again.
  expected: No changes.
  actual: The plan removes `kubelet_config`, and the apply fails with error 400.
  basis: derived
  validatedWith: 6.0.1
workarounds:
  - summary: Ignore the block until you have the fix.
    risk: >-
      Your own kubelet settings are ignored too. Do not copy the values from the plan instead, since `cpu_cfs_quota
      = false` there only means "not set", and writing it may turn off CPU limits.
    snippet: |
      lifecycle {
        ignore_changes = [node_config[0].kubelet_config]
      }
resolution: fixed
versions:
  - event: introduced
    version: 4.49.0
    evidence: source
    note: The block arrives in this provider, not computed.
  - event: seen
    version: 5.37.0
    evidence: thread
    url: https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2014
  - event: fixed
    version: 5.44.2
    evidence: source
    note: A backport.
  - event: introduced
    version: 6.0.0
    evidence: source
    note: Released before the backport.
  - event: fixed
    version: 6.7.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/19817
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/19792
  duplicates:
    - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2014
  pullRequest: 19817
  commit: 5a33a2b848c19b6a876b17b69ef3058c62f1a6fa
evidence: source
notes: >-
  The schema was checked on every release from 4.0.0. The plan and the error come from threads on the GKE module.
  Any empty node pool update gets the same 400, so the error alone is only a hint.
signatures:
  - because: a `kubelet_config` block that holds no real setting is removed
    confidence: high
    distinctive: true
    when:
      change:
        action: update
        has:
          path: '**.kubelet_config'
          action: remove
          has:
            all:
              - { path: [cpu_cfs_quota, pod_pids_limit, insecure_kubelet_*] }
              - none:
                  - { path: cpu_manager_policy, before: { oneOf: [static, none] } }
                  - { path: cpu_cfs_quota, before: true }
                  - { path: pod_pids_limit, before: { not: { oneOf: [0, null] } } }
    matches: [removed.txt]
    lookalikes: [tuned.txt, dropped.txt]
  - because: GKE refuses an update of a node pool that has nothing in it, as it does whichever argument caused the update
    confidence: low
    when:
      error: { says: [At least one of, node_version, image_type] }
    matches: [error.txt]
    lookalikes: [tuned.txt]
  - because: a `kubelet_config` block is removed
    confidence: low
    when:
      change:
        has:
          path: '**.kubelet_config'
          action: remove
          has: { path: [cpu_*, pod_pids_limit, insecure_kubelet_*] }
    matches: [removed.txt]
    lookalikes: [tuned.txt]
