format: 1
id: ibm-is-vpc-routing-table-route-creator-unknown
title: A VPC route shows creator as known after apply in every plan
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_vpc_routing_table_route]
attributes: [creator]
symptom: perpetual-diff
severity: noise
defectClass: needless-unknown
summary: A route that you created yourself never settles. Each plan shows `+ creator = (known after apply)`.
rootCause: >-
  `creator` is a computed list that names the VPN gateway or server that made a route. The provider stored it only
  when the API returned one, and a computed list that was never stored is unknown in every plan. The fix stores an
  empty list.
repro:
  steps:
    - Apply the configuration with provider 1.52.0.
    - Plan again.
  expected: No changes.
  actual: A change to the route that adds `creator`.
  basis: derived
resolution: fixed
versions:
  - event: introduced
    version: 1.44.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.44.0-beta0/ibm/service/vpc/resource_ibm_is_vpc_routing_table_route.go
    note: The first release with the attribute.
  - event: fixed
    version: 1.53.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/4518
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4397
  pullRequest: 4518
  commit: 0d6a86b76a9713e2a1843d3c29904e8fdbef8668
  inferred: true
evidence: source
notes: >-
  The pull request is matched to the issue by its content. The reporter describes a replacement, but `creator` cannot
  force one. If your route is replaced, look for the line marked "forces replacement", which has another cause.
signatures:
  - because: "`creator` becomes unknown in an update of the route"
    confidence: high
    when:
      change: { action: update, has: { path: creator, after: { is: unknown } } }
    matches: [unknown.txt]
    lookalikes: [renamed.txt]
  - because: a route is replaced and `creator` appears in its plan
    confidence: low
    when:
      change: { action: replace, has: { path: creator } }
    matches: [replaced.txt]
    lookalikes: [renamed.txt]
  - because: "`creator` becomes unknown and forces the route's replacement"
    confidence: high
    when:
      change: { has: { path: creator, after: { is: unknown }, forces: true } }
    matches: [forced.txt]
    lookalikes: [renamed.txt]
