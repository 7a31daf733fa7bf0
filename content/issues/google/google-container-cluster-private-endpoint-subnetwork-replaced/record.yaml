format: 1
id: google-container-cluster-private-endpoint-subnetwork-replaced
title: Private GKE cluster is replaced over a private_endpoint_subnetwork that GKE created
provider: hashicorp/google
resourceTypes: [google_container_cluster]
attributes: [private_cluster_config.private_endpoint_subnetwork]
symptom: spurious-replacement
severity: destroys-data
defectClass: server-default
summary: >-
  A private cluster that sets `master_ipv4_cidr_block` is planned for replacement right after it is created. The
  plan takes `private_endpoint_subnetwork`, which you never set, to null. The test that came with the fix uses
  GKE 1.29.
rootCause: >-
  For such a cluster GKE makes a subnetwork from the address range and reports it. The argument forces a new resource
  and is not computed, so the reported value looked like one that you had deleted. The fix ignores it while a
  range is set.
repro:
  steps:
    - Apply the configuration with provider 5.22.0.
    - Plan again.
  expected: No changes.
  actual: The cluster must be replaced.
  basis: derived
  validatedWith: 5.38.0
workarounds:
  - summary: >-
      Do not apply. Ignore the argument, and plan again. If the plan also adds `master_ipv4_cidr_block`, ignore that
      too, or the cluster is still replaced.
    risk: >-
      A subnetwork that you name later is ignored too. Do not copy the value from the plan instead: GKE refuses
      to create a cluster that has both a range and a subnetwork.
    snippet: |
      lifecycle {
        ignore_changes = [private_cluster_config[0].private_endpoint_subnetwork]
      }
resolution: fixed
versions:
  - event: introduced
    version: 4.45.0
    evidence: source
    note: The argument arrives.
  - event: fixed
    version: 5.23.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/17687
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/pull/17687
  pullRequest: 17687
  commit: c58f88188b41c385ecfe3868fa2de64330985661
evidence: source
notes: >-
  The schema was checked on every release from 4.0.0. No report in the provider was found, so the issue is the fixing
  pull request. Issue 1876 of the GKE module shows the plan and the `gke-` name of the subnetwork; any other name
  matches only at low. In that report GKE did not return `master_ipv4_cidr_block` either, which this fix does not
  address.
signatures:
  - because: a subnetwork with a name that GKE gives goes to null and forces replacement
    confidence: high
    distinctive: true
    when:
      change:
        has:
          path: private_cluster_config.private_endpoint_subnetwork
          before: { like: '*/gke-*-pe-subnet' }
          after: null
          forces: true
    matches: [replaced.txt]
    lookalikes: [moved.txt]
  - because: '`private_endpoint_subnetwork` goes to null and forces replacement'
    confidence: low
    when:
      change:
        has:
          path: private_cluster_config.private_endpoint_subnetwork
          before: { is: set }
          after: null
          forces: true
    matches: [replaced.txt]
    lookalikes: [moved.txt]
