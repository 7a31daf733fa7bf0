format: 1
id: ibm-is-vpn-gateway-mode-replaced
title: A policy-based VPN gateway is replaced by a route-based one after an upgrade
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_vpn_gateway, ibm_is_vpn_gateway_connection]
attributes: [mode]
symptom: upgrade-regression
severity: destroys-data
defectClass: new-default
summary: >-
  A gateway made before 1.17.0, or imported, is planned for replacement with `mode` going from `policy` to `route`.
  Its connections are replaced with it, and its public addresses are lost.
rootCause: >-
  1.17.0 added `mode` to the gateway with a default of `route`, and any change to it forces replacement. Gateways made
  before then are policy-based, so a configuration without `mode` now asks for something else.
repro:
  steps:
    - Apply the configuration with provider 1.16.1.
    - Upgrade to 1.17.0 or later, and plan.
  expected: No changes.
  actual: The gateway and its connections must be replaced.
  basis: derived
workarounds:
  - summary: Set `mode = "policy"` on the gateway. It is an argument of the gateway, not of the connection.
    risk: >-
      None for a gateway that is policy-based, and it should stay for good. On a route-based gateway it forces
      replacement.
    snippet: |
      resource "ibm_is_vpn_gateway" "office" {
        # ...
        mode = "policy"
      }
resolution: open
versions:
  - event: introduced
    version: 1.17.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.17.0/ibm/resource_ibm_is_vpn_gateway.go
  - event: seen
    version: 1.21.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2277
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_vpn_gateway.go
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2277
evidence: source
notes: >-
  The thread is closed and the default is unchanged. It shows the connection's replacement; that the gateway's `mode`
  causes it is derived from the schema, as is the workaround.
signatures:
  - because: the gateway's `mode` goes from `policy` to the default, `route`, and forces replacement
    confidence: medium
    distinctive: true
    when:
      change:
        type: ibm_is_vpn_gateway
        has: { path: mode, before: policy, after: route, forces: true }
    matches: [gateway.txt, fragment.txt]
    lookalikes: [renamed.txt]
  - because: a VPN connection is replaced, as it is when its gateway's mode changes
    confidence: low
    when:
      change: { type: ibm_is_vpn_gateway_connection, action: replace }
    matches: [connection.txt]
    lookalikes: [renamed.txt]
