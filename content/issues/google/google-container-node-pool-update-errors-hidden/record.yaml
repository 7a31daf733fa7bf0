format: 1
id: google-container-node-pool-update-errors-hidden
title: A failed change to node_config is reported as applied
provider: hashicorp/google
resourceTypes: [google_container_node_pool, google_container_cluster]
attributes: [node_config]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  When GKE refuses an in-place change to `node_config`, or its operation fails, the apply still ends with "Modifications
  complete". The next plan shows the same change again, and no error ever says why.
rootCause: >-
  6.8.0 moved the updates of `node_config` into one function, and node pools discarded the error that it returned.
  From 6.10.0 a cluster's own `node_config` did the same. The function stops at its first error, so other changes
  to `node_config` in the same run can be skipped too.
repro:
  steps:
    - Apply the configuration with provider 6.47.0, leaving out `tags`.
    - Add `tags`, apply, and plan again.
  expected: The apply fails with GKE's error.
  actual: The apply succeeds, and the plan shows the tag again.
  basis: derived
  validatedWith: 6.47.0
workarounds:
  - summary: Find GKE's answer in the debug log, and correct what it objects to.
    risk: The apply is a real one, and the log can hold secrets.
    snippet: |
      TF_LOG=DEBUG TF_LOG_PATH=apply.log terraform apply
resolution: fixed
versions:
  - event: introduced
    version: 6.8.0
    evidence: source
  - event: fixed
    version: 6.48.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/23842
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/19935
  pullRequest: 23842
  commit: d2f758623a0b3144f7e59b391deec35ab731e0be
  inferred: true
evidence: source
notes: >-
  The call was checked on every release from 4.0.0. The fix does not name the report, which gives 6.7.0 as its
  version although the faulty call is first in 6.8.0. A paste cannot show that the change failed, so the signature
  is only a hint.
signatures:
  - because: a change to `node_config` is applied, and these releases would not report its failure
    confidence: low
    when:
      all:
        - { change: { action: update, has: { path: node_config.** } } }
        - { resource: { did: update } }
    matches: [applied.txt]
    lookalikes: [planned.txt]
