format: 1
id: google-container-cluster-l4-ilb-subsetting-replaced
title: GKE cluster is replaced on every run because enable_l4_ilb_subsetting is true in GKE
provider: hashicorp/google
resourceTypes: [google_container_cluster]
attributes: [enable_l4_ilb_subsetting]
symptom: spurious-replacement
severity: destroys-data
defectClass: server-default
summary: >-
  GKE creates some clusters with L4 load balancer subsetting on, though you asked for false or said nothing. The
  next plan replaces the cluster to turn it off, and the new cluster comes up the same way. After the fix, only
  an explicit `false` does this.
rootCause: >-
  Subsetting cannot be turned off, so the provider replaces a cluster on which it goes from true to false. The
  argument defaulted to false, which made GKE's own choice look like that edit. 7.13.0 makes it computed.
repro:
  steps:
    - Apply the configuration with provider 7.7.0, then plan.
  expected: No changes.
  actual: >-
    If GKE turned subsetting on, the cluster must be replaced, with the argument going from true to false.
  basis: derived
  validatedWith: 7.9.0
workarounds:
  - summary: Set the argument to true, also in any module that passes false by default.
    risk: None on a cluster that has it on already. On another cluster it turns subsetting on for good.
    snippet: |
      enable_l4_ilb_subsetting = true
resolution: fixed
versions:
  - event: introduced
    version: 4.44.0
    evidence: source
    note: The argument arrives in this provider, with its default and the replacement rule.
  - event: seen
    version: 7.7.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-google/issues/24718
  - event: fixed
    version: 7.13.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/25323
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/24718
  duplicates:
    - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/1674
  pullRequest: 25323
  commit: a78fae5edfa17a17084369577ac5b8212eb01723
evidence: source
notes: >-
  Checked against the fix. The replacement rule is still there in 7.45.0, and the thread was open when read. Which
  settings make GKE turn subsetting on was not established; the module's thread has a dual-stack network.
signatures:
  - because: >-
      `enable_l4_ilb_subsetting` goes from true to false, which can only be done by replacing the cluster
    confidence: medium
    distinctive: true
    when:
      change:
        has:
          path: enable_l4_ilb_subsetting
          before: true
          after: { oneOf: [false, null] }
    matches: [replaced.txt]
    lookalikes: [enabled.txt]
  - because: the configuration turns subsetting off, which GKE may not honour
    confidence: low
    when:
      config: { has: { path: enable_l4_ilb_subsetting, value: false } }
    matches: [config.txt]
    lookalikes: [enabled.txt]
