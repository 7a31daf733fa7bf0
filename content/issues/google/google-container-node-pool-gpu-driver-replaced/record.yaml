format: 1
id: google-container-node-pool-gpu-driver-replaced
title: GPU node pool is replaced on every run because GKE chose a default driver
provider: hashicorp/google
resourceTypes: [google_container_node_pool, google_container_cluster]
attributes: [node_config.guest_accelerator.gpu_driver_installation_config]
symptom: spurious-replacement
severity: destroys-data
defectClass: server-default
summary: >-
  A GPU node pool created on GKE 1.30 or later without a `gpu_driver_installation_config` is replaced by every
  plan. The plan removes a driver configuration that you did not write.
rootCause: >-
  From 1.30.1, GKE installs a driver by default and reports that choice. The block forces a new resource and was
  not computed, so Terraform planned to remove it. The fix makes it computed.
repro:
  steps:
    - Apply the configuration with provider 5.39.1, on a cluster that runs GKE 1.30.1 or later.
    - Plan again.
  expected: No changes.
  actual: The node pool must be replaced.
  basis: derived
  validatedWith: 5.38.0
workarounds:
  - summary: Do not apply. Write the driver version that the plan would remove into `guest_accelerator`.
    risk: Any other value than the one in the plan still replaces the pool.
    snippet: |
      gpu_driver_installation_config {
        gpu_driver_version = "<version in your plan>"
      }
resolution: fixed
versions:
  - event: introduced
    version: 4.75.0
    evidence: source
    note: The block arrives, not computed.
  - event: fixed
    version: 5.40.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/18835
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/pull/18835
  pullRequest: 18835
  commit: 6be2fb7bdb63ea91912097c0c46efa874c6161f8
evidence: source
notes: >-
  The schema was checked on every release from 4.0.0. GKE's behaviour is as the fixing pull request describes
  it; no public report was found. The plan is derived from the schema.
signatures:
  - because: the `DEFAULT` driver version is removed and forces replacement
    confidence: high
    distinctive: true
    when:
      change:
        has:
          path: '**.gpu_driver_version'
          before: DEFAULT
          after: null
          forces: true
    matches: [replaced.txt]
    lookalikes: [latest.txt]
