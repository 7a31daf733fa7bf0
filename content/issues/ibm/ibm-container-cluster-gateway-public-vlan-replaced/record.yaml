format: 1
id: ibm-container-cluster-gateway-public-vlan-replaced
title: A gateway-enabled classic cluster is replaced on every apply
provider: ibm-cloud/ibm
resourceTypes: [ibm_container_cluster]
attributes: [public_vlan_id]
symptom: spurious-replacement
severity: destroys-data
defectClass: never-read-back
summary: >-
  A cluster with `gateway_enabled = true` is created correctly, and the next plan replaces it because `public_vlan_id`
  seems to be missing.
rootCause: >-
  The provider read the cluster's VLANs from its compute pool. In a gateway-enabled cluster those workers are on the
  private VLAN only, and the public one belongs to the gateway pool. The fix reads both from there.
repro:
  steps:
    - Apply the configuration with provider 1.8.1.
    - Plan again.
  expected: No changes.
  actual: The cluster must be replaced, with `public_vlan_id` as the reason.
  basis: reported
workarounds:
  - summary: Ignore changes to `public_vlan_id`. No value that you can configure matches what the provider reads.
    risk: A deliberate move to another VLAN is ignored too.
    snippet: |
      lifecycle {
        ignore_changes = [public_vlan_id]
      }
resolution: fixed
versions:
  - event: seen
    version: 1.8.1
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1706
  - event: fixed
    version: 1.9.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/1726
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1706
  pullRequest: 1726
  commit: 1697e78798fb393dc585009dc944190b39731a1c
evidence: source
notes: The exact plan line and the workaround are derived from the source.
signatures:
  - because: "`public_vlan_id` has no stored value, and gaining one forces replacement"
    confidence: high
    distinctive: true
    when:
      change:
        has:
          path: public_vlan_id
          before: { is: empty }
          after: { is: set }
          forces: true
    matches: [replaced.txt, fragment.txt]
    lookalikes: [other-vlan.txt]
  - because: a gateway-enabled cluster is replaced
    confidence: low
    when:
      change:
        action: replace
        has: { path: gateway_enabled, action: same, value: true }
    matches: [replaced.txt]
    lookalikes: [other-vlan.txt]
