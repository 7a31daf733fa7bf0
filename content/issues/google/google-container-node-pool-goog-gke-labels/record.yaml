format: 1
id: google-container-node-pool-goog-gke-labels
title: GKE node pool plans to remove goog-gke resource labels on every run
provider: hashicorp/google
resourceTypes: [google_container_node_pool, google_container_cluster]
attributes: [node_config.resource_labels]
symptom: perpetual-diff
severity: noise
defectClass: injected-members
summary: >-
  Each plan removes entries of `node_config.resource_labels` whose keys begin with `goog-gke`, such as `goog-gke-node-pool-provisioning-model`.
  You did not write them, and they are back after the apply.
rootCause: >-
  GKE adds labels of its own to node pools, in the same map as yours, and the provider treated the whole map as
  managed. The fix hides keys that begin with `goog-gke` when the configuration lacks them.
repro:
  steps:
    - Apply the configuration with provider 6.18.0, then plan.
  expected: No changes.
  actual: An update in place removes the `goog-gke` labels.
  basis: derived
  validatedWith: 6.0.1
workarounds:
  - summary: Ignore the keys that the plan names, and leave the rest of the map alone.
    risk: Low, but GKE may add other keys later.
    snippet: |
      lifecycle {
        ignore_changes = [
          node_config[0].resource_labels["goog-gke-node-pool-provisioning-model"],
        ]
      }
resolution: fixed
versions:
  - event: introduced
    version: 4.45.0
    evidence: source
    note: '`resource_labels` arrives. It does harm only since GKE began to add labels.'
  - event: fixed
    version: 5.45.1
    evidence: source
    note: A backport.
  - event: introduced
    version: 6.0.0
    evidence: source
    note: Released before the backport.
  - event: fixed
    version: 6.18.1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/21082
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/pull/21082
  pullRequest: 21082
  commit: 1d3633734ce59d97912e82f3671d47d497772549
evidence: source
notes: >-
  No issue thread was found, so the link is to the fix, and the plan is derived from it. The fix was looked for
  on every release from 5.40.0.
signatures:
  - because: a label that GKE adds itself, beginning with `goog-gke`, is removed
    confidence: high
    distinctive: true
    when:
      change:
        action: update
        has: { path: '**.resource_labels.goog-gke*', action: remove }
    matches: [removed.txt]
    lookalikes: [own-label.txt]
