format: 1
id: ibm-is-subnet-routing-table-removal-ignored
title: A subnet keeps its routing table when routing_table is removed or set to null
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_subnet]
attributes: [routing_table]
symptom: ignored-change
severity: silently-wrong
defectClass: removal-ignored
summary: >-
  Delete `routing_table` from a subnet, or set it to null, and the plan says "No changes". The subnet stays on the
  custom table instead of going back to the VPC's default, so two environments built from the same files can route
  differently.
rootCause: >-
  A subnet always has a routing table, so the argument is both optional and computed. For such an argument null means
  "keep what is stored", not "use the default". The maintainers declined to change this.
repro:
  steps:
    - Apply the configuration.
    - Set `routing_table = null`, or delete the line, and plan.
  expected: The subnet goes back to the VPC's default routing table.
  actual: No changes.
  basis: reported
workarounds:
  - summary: Name the VPC's default table instead of null. On these releases the subnet is updated in place.
    risk: >-
      Traffic follows the default table's routes as soon as you apply. Do it before you upgrade, because from 1.71.0
      the same edit replaces the subnet.
    from: 1.21.1
    before: 1.71.0-beta0
    snippet: |
      routing_table = ibm_is_vpc.main.default_routing_table
  - summary: >-
      Attach the default table outside Terraform, in the console or with the CLI, and leave the argument out. The next
      refresh records it.
    risk: >-
      The change bypasses review and must be repeated in each environment. Traffic follows the default table's routes
      at once. This is derived from the source.
  - summary: >-
      Name the VPC's default table instead of null, but only for an empty subnet. On these releases that destroys and
      recreates the subnet.
    risk: >-
      From 1.71.0 any change of `routing_table` forces replacement. The subnet is destroyed and gets a new id, so the
      instances, load balancers and clusters in it are replaced too or block the apply. Read the plan first.
    from: 1.71.0-beta0
    destructive: true
    snippet: |
      routing_table = ibm_is_vpc.main.default_routing_table # replaces the subnet
resolution: by-design
versions:
  - event: introduced
    version: 1.16.0
    evidence: source
    note: The first release with the argument.
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_subnet.go
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2969
evidence: source
notes: >-
  The thread's advice, to assign `default_routing_table`, predates pull request 5708, which made the argument force
  replacement in 1.71.0-beta0. `routing_table_crn` is declared in the same way.
signatures:
  - because: the configuration sets `routing_table` to null, and the plan finds nothing to do
    confidence: medium
    when:
      all:
        - { config: { has: { path: [routing_table, routing_table_crn], value: null } } }
        - { noChanges: true }
    matches: [null-in-configuration.txt]
    lookalikes: [table-changed.txt, no-changes.txt]
  - because: a subnet that names a routing table is shown with a plan that finds nothing to do
    confidence: medium
    when:
      all:
        - { config: { has: { path: routing_table, value: { is: expression } } } }
        - { resource: { type: ibm_is_vpc_routing_table, did: refresh } }
        - { noChanges: true }
    matches: [before-the-edit.txt]
    lookalikes: [table-changed.txt, no-changes.txt]
  - because: a subnet is in the run and the plan finds nothing to do, which is all that an ignored removal shows
    confidence: low
    when:
      all: [{ resource: {} }, { noChanges: true }]
    matches: [no-changes.txt]
    lookalikes: [table-changed.txt]
