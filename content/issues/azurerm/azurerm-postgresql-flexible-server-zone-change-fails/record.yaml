format: 1
id: azurerm-postgresql-flexible-server-zone-change-fails
title: PostgreSQL flexible server plans a zone change that then fails to apply
provider: hashicorp/azurerm
resourceTypes: [azurerm_postgresql_flexible_server]
attributes: [zone, high_availability.standby_availability_zone]
symptom: apply-error
severity: blocks-apply
defectClass: server-default
summary: >-
  With no `zone` in the configuration, every plan takes the zone that Azure chose to null, and the apply stops
  with "`zone` can only be changed when exchanged with the zone specified in `high_availability.0.standby_availability_zone`".
  Other changes to the server are held up with it. If both zones are configured and the server has failed over,
  the plan swaps them back, and applying that is another failover.
rootCause: >-
  Both zone arguments are optional but not computed, so Azure's choice counts as a difference. The update accepts
  one kind of zone change only, an exact swap of primary and standby. The maintainers treat stating the zone as
  required since 3.0.
repro:
  steps:
    - Apply the configuration in a region that has availability zones.
    - Apply it again.
  expected: No changes.
  actual: The plan takes `zone` to null, and the apply fails.
  basis: derived
  validatedWith: 4.74.0
workarounds:
  - summary: Without high availability, set `zone` to the value that the plan shows.
    risk: Low. A new server made from the same code is then tied to that zone too.
    snippet: |
      zone = "<zone in your plan>"
  - summary: With high availability, ignore both zones, as the resource's documentation suggests.
    risk: >-
      Terraform no longer moves the primary back after a failover, and you cannot start one by editing the zones.
    snippet: |
      lifecycle {
        ignore_changes = [zone, high_availability[0].standby_availability_zone]
      }
resolution: by-design
versions:
  - event: seen
    version: 3.2.0
    evidence: source
    note: The first release with this wording of the error.
  - event: seen
    version: 3.56.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/25538
  - event: seen
    version: 5.2.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/25538
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/16888
evidence: source
notes: The schema and the update code were checked up to 5.2.0. Both threads were closed as questions.
signatures:
  - because: the error says that `zone` can only be exchanged with the standby zone
    confidence: high
    distinctive: true
    when:
      error: { says: can only be changed when exchanged with the zone }
    matches: [error.txt]
    lookalikes: [resized.txt]
  - because: a zone that Azure chose goes to null
    confidence: high
    when:
      change:
        action: update
        has:
          any:
            - { path: zone, before: { is: set }, after: null }
            - path: high_availability
              action: change
              has: { path: standby_availability_zone, before: { is: set }, after: null }
    matches: [unset.txt]
    lookalikes: [resized.txt, standby-dropped.txt]
  - because: the zone changes, as it does after a failover
    confidence: low
    when:
      change: { has: { path: zone, action: change } }
    matches: [swapped.txt]
    lookalikes: [resized.txt]
