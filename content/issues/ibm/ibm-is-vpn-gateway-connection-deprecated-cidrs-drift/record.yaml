format: 1
id: ibm-is-vpn-gateway-connection-deprecated-cidrs-drift
title: A VPN connection keeps updating, with local_cidrs and peer_cidrs as empty sets
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_vpn_gateway_connection]
attributes: [local_cidrs, peer_cidrs]
symptom: perpetual-diff
severity: noise
defectClass: empty-versus-null
summary: >-
  A connection written with `local` and `peer` blocks is reported to update in place on every run, while the
  deprecated `local_cidrs` and `peer_cidrs` drift to `toset([])`.
rootCause: null
repro:
  steps:
    - Apply the configuration with provider 1.80.0.
    - Plan again.
  expected: No changes.
  actual: Another update in place, with the two deprecated attributes empty.
  basis: reported
resolution: open
versions:
  - event: seen
    version: 1.80.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6452
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6452
evidence: thread
notes: >-
  Only the thread's title and configuration were read, not its plan, so the signatures are derived. The thread is
  closed and no fix was found. In 1.80.0 and 2.5.0 both attributes are computed and are stored only for a policy-based
  connection that has ranges. That could leave them unknown in each plan of a route-based one, so check the gateway's
  `mode`; this is a guess at the cause.
signatures:
  - because: "`local_cidrs` or `peer_cidrs` goes from nothing to unknown, or drifts to an empty set"
    confidence: medium
    when:
      any:
        - change:
            action: update
            has:
              path: [local_cidrs, peer_cidrs]
              before: { is: empty }
              after: { is: unknown }
        - drift:
            has:
              path: [local_cidrs, peer_cidrs]
              before: null
              after: { is: empty }
    matches: [unknown.txt]
    lookalikes: [replaced.txt]
  - because: a VPN connection is updated in place, or an output holds its deprecated ranges
    confidence: low
    when:
      any:
        - { change: { action: update } }
        - { drift: {} }
        - { output: { path: ["**.local_cidrs", "**.peer_cidrs"] } }
    matches: [unknown.txt]
    lookalikes: [replaced.txt]
