format: 1
id: ibm-is-vpc-routing-table-advertise-removal-ignored
title: A routing table keeps advertising routes after you turn that off
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_vpc_routing_table, ibm_is_vpc_routing_table_route]
attributes: [advertise_routes_to, accept_routes_from_resource_type, advertise]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  Emptying `advertise_routes_to` or `accept_routes_from_resource_type` on a table, or changing `advertise` on a route,
  plans an update that succeeds and has no effect. The routes are still advertised to the transit gateway or Direct
  Link.
rootCause: >-
  An empty list was left out of the table's update request, which the API reads as "no change". On the route, the new
  `advertise` value was written to a second variable of the same name and never sent.
repro:
  steps:
    - Apply the configuration with provider 1.61.0.
    - Set `advertise_routes_to = []`, and apply.
  expected: The table stops advertising.
  actual: The apply succeeds and the table still lists `transit_gateway`.
  basis: reported
workarounds:
  - summary: Turn advertising off in the console or with the CLI, as well as in the configuration.
    risk: The change bypasses review. Networks that learned the routes lose them at once.
resolution: fixed
versions:
  - event: seen
    version: 1.61.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.61.0/ibm/service/vpc/resource_ibm_is_vpc_routing_table.go
    note: The first release with the two advertising arguments.
  - event: fixed
    version: 1.62.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/f9222a6d5568249640b1cdfee4cfd8f1dc6f43c3
    note: >-
      For the table only. A route still ignores `advertise` in this prerelease.
  - event: fixed
    version: 1.62.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5039
    note: >-
      Adds the route's fix, pull request 5069.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5036
  pullRequest: 5039
  commit: f9222a6d5568249640b1cdfee4cfd8f1dc6f43c3
evidence: source
notes: Both fixes were read. How far back `accept_routes_from_resource_type` had the fault was not checked.
signatures:
  - because: >-
      the plan removes an advertising target or changes `advertise`, which did nothing on affected releases
    confidence: low
    when:
      change:
        action: update
        has:
          path: [advertise_routes_to, accept_routes_from_resource_type, advertise]
          action: [remove, change]
    matches: [emptied.txt, route.txt]
    lookalikes: [renamed.txt]
