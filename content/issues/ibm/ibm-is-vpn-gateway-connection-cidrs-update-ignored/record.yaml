format: 1
id: ibm-is-vpn-gateway-connection-cidrs-update-ignored
title: Edits to a VPN connection's local or peer cidrs never reach the connection
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_vpn_gateway_connection]
attributes: [local.cidrs, peer.cidrs]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  Adding or removing a range in `local.cidrs` or `peer.cidrs` plans an update, and the apply succeeds, but the tunnel
  carries the same ranges as before. A range that you meant to cut off stays reachable.
rootCause: >-
  The API changes these ranges through separate add and remove calls, which the update did not make. The fix compares
  the two sets and makes them.
repro:
  steps:
    - Apply the configuration on a policy-based gateway with provider 1.73.0.
    - Add a range to `local.cidrs`, and apply.
  expected: The connection carries both ranges.
  actual: The apply succeeds and the connection is unchanged.
  basis: derived
workarounds:
  - summary: Add or remove the range in the console or with the CLI, and make the same edit in the configuration.
    risk: >-
      The change bypasses review, and the peer's side must match or the tunnel will not negotiate the range.
resolution: fixed
versions:
  - event: introduced
    version: 1.67.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.67.0/ibm/service/vpc/resource_ibm_is_vpn_gateway_connections.go
    note: >-
      The first stable release with `cidrs` in these blocks. In its betas an edit replaces the connection.
  - event: seen
    version: 1.73.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5903
  - event: fixed
    version: 1.75.0-beta1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5917
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5903
  pullRequest: 5917
  commit: 5ec998bd86732e33aeafafcc4360fe4ea3ac5a39
  inferred: true
evidence: source
notes: >-
  The pull request is matched to the issue by its content and date. The plan and the workaround are derived from the
  source.
signatures:
  - because: "`cidrs` changes inside `local` or `peer`, which did nothing on affected releases"
    confidence: low
    when:
      change: { action: update, has: { path: [local.cidrs, peer.cidrs] } }
    matches: [range-added.txt]
    lookalikes: [renamed.txt]
