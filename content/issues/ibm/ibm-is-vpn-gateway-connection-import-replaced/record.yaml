format: 1
id: ibm-is-vpn-gateway-connection-import-replaced
title: An imported VPN connection is replaced because vpn_gateway is missing from state
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_vpn_gateway_connection]
attributes: [vpn_gateway]
symptom: import-diff
severity: destroys-data
defectClass: never-read-back
summary: >-
  Importing a VPN gateway connection, by command or with an `import` block, leads to a plan that destroys and
  recreates it. Applying takes the tunnel down.
rootCause: >-
  The gateway's id is the first half of the import id, but nothing copied it into `vpn_gateway`, which forces
  replacement. The fix does so in the importer only, so a connection that was imported earlier must be imported again.
repro:
  steps:
    - Import an existing connection as `<gateway id>/<connection id>` with provider 1.88.0.
    - Plan.
  expected: No changes.
  actual: The connection must be replaced, with `+ vpn_gateway` as the reason.
  basis: derived
workarounds:
  - summary: >-
      Ignore changes to `vpn_gateway` on the imported connection. The provider takes the gateway from the resource's
      id, so updates still work.
    risk: >-
      Moving the connection to another gateway, or replacing the gateway, no longer replaces the connection.
    snippet: |
      lifecycle {
        ignore_changes = [vpn_gateway]
      }
resolution: fixed
versions:
  - event: introduced
    version: 1.67.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.67.0-beta0/ibm/service/vpc/resource_ibm_is_vpn_gateway_connections.go
    note: Up to 1.66.0 every refresh stores `vpn_gateway`.
  - event: seen
    version: 1.82.1
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6726
  - event: seen
    version: 1.88.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6726
  - event: fixed
    version: 2.0.2
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/6732
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6726
  pullRequest: 6732
  commit: 66b20d06dd71219500e44784def56f05e26930a8
evidence: source
notes: The plan and the workaround are derived from the source.
signatures:
  - because: "`vpn_gateway` has no stored value, and gaining one forces replacement"
    confidence: high
    distinctive: true
    when:
      change:
        has:
          path: vpn_gateway
          before: { is: empty }
          after: { is: set }
          forces: true
    matches: [imported.txt, fragment.txt]
    lookalikes: [moved.txt]
  - because: a connection is replaced in the plan that imports it, or its state has no gateway
    confidence: low
    when:
      any:
        - { change: { action: replace, imported: true } }
        - { state: { has: { path: vpn_gateway, value: null } } }
        - { resource: { did: import } }
    matches: [import-block.txt]
    lookalikes: [moved.txt]
