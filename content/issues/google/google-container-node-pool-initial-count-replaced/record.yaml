format: 1
id: google-container-node-pool-initial-count-replaced
title: GKE node pool is replaced after someone resizes it, because initial_node_count changed
provider: hashicorp/google
resourceTypes: [google_container_node_pool]
attributes: [initial_node_count]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  After a pool is resized in the console, the next plan replaces it to take `initial_node_count` back to the configured
  number. Every node goes, along with whatever is on its local disks.
rootCause: >-
  Despite its name, GKE rewrites the initial count on a manual resize. The provider reads it back on every refresh,
  and the argument forces a new resource.
repro:
  steps:
    - Apply the configuration.
    - Resize the pool to three nodes in the console, and plan.
  expected: No changes, or an update in place.
  actual: The pool must be replaced, with `initial_node_count` going from 3 to 1.
  basis: reported
  validatedWith: 7.33.0
workarounds:
  - summary: Ignore the argument, which matters only while the pool is being created.
    risk: >-
      None for a running pool. Use `autoscaling` to set its size, or delete the argument before you add `node_count`.
      The provider refuses to create a pool that has both, so a later replacement would delete the pool and then fail.
    snippet: |
      lifecycle {
        ignore_changes = [initial_node_count]
      }
  - summary: Delete the argument. The provider then accepts whatever GKE reports.
    risk: A new pool made from this code, including a replacement, starts with no nodes unless you set `node_count`.
resolution: open
versions:
  - event: seen
    version: 3.22.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-google/issues/6889
  - event: seen
    version: 3.83.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-google/issues/10105
  - event: seen
    version: 7.45.0
    evidence: source
    note: The argument still forces a new resource.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/6901
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/10105
    - https://github.com/hashicorp/terraform-provider-google/issues/6889
    - https://github.com/hashicorp/terraform-provider-google/issues/9570
evidence: source
notes: >-
  The schema was checked from 3.0.0 to 7.45.0. Editing the number yourself gives the same plan, so a plan alone
  is only a hint.
signatures:
  - because: '`initial_node_count` changed outside Terraform'
    confidence: high
    when:
      drift: { has: { path: initial_node_count, action: change } }
    matches: [drift.txt]
    lookalikes: [scaled.txt]
  - because: '`initial_node_count` forces replacement; if you did not edit it, the pool was resized'
    confidence: low
    when:
      change: { has: { path: initial_node_count, action: change, forces: true } }
    matches: [replaced.txt]
    lookalikes: [scaled.txt]
