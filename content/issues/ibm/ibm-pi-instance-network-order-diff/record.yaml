format: 1
id: ibm-pi-instance-network-order-diff
title: A Power instance with several networks swaps their ids in every plan
provider: ibm-cloud/ibm
resourceTypes: [ibm_pi_instance]
attributes: [pi_network.network_id]
symptom: perpetual-diff
severity: noise
defectClass: reordered
summary: >-
  On 1.63.0, an instance with more than one `pi_network` block shows `network_id` changing between the blocks. The
  apply succeeds, changes nothing, and the next plan is the same. On this release a change in the number of networks
  replaces the instance.
rootCause: >-
  `pi_network` is an ordered list, and a refresh stores the networks in the API's order. Earlier releases hid any
  difference in it; 1.63.0 stopped doing so, and a differing order came to light. The fix hides differences again,
  which also hides real edits.
repro:
  steps:
    - Apply the configuration with provider 1.63.0.
    - Plan again.
  expected: No changes.
  actual: An update in place in which the blocks exchange their `network_id`.
  basis: reported
workarounds:
  - summary: Ignore changes to `pi_network`, as the releases before and after this one do.
    risk: >-
      Real edits are ignored too. Do not reorder the blocks to match instead, since their order decides the interfaces
      of a rebuilt instance.
    snippet: |
      lifecycle {
        ignore_changes = [pi_network]
      }
resolution: fixed
versions:
  - event: introduced
    version: 1.63.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5025
  - event: fixed
    version: 1.64.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5253
    note: >-
      This release makes the blocks a set, which loses their order at creation. 1.64.1 makes them a list again.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5224
  pullRequest: 5253
  commit: 558154c6c49b8662a629867e4abf9f6a25aa381c
evidence: source
notes: >-
  That the API's order differs is implied by the fix. Issue 6027 says that the bug is back in 1.75.0, but it concerns
  the order in which networks are attached, and the suppression was still in place.
signatures:
  - because: one `pi_network` block takes the `network_id` that another gives up
    confidence: high
    distinctive: true
    when:
      change:
        action: update
        has: { path: pi_network.network_id, movedTo: pi_network.network_id }
    matches: [swapped.txt, fragment.txt]
    lookalikes: [resized.txt]
  - because: a `pi_network` block changes in place, which the provider cannot apply
    confidence: low
    when:
      change: { action: update, has: { path: [pi_network, pi_network.*] } }
    matches: [swapped.txt]
    lookalikes: [resized.txt]
