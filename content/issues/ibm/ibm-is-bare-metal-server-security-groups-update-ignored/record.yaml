format: 1
id: ibm-is-bare-metal-server-security-groups-update-ignored
title: Edits to a bare metal server's security groups are not applied
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_bare_metal_server]
attributes: [primary_network_interface.security_groups]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  Changing `security_groups` on the server's primary interface plans an update that succeeds, but the interface keeps
  the groups that it had.
rootCause: >-
  The server's update handled the interface's other settings but had no code for its groups. The fix adds the calls
  that attach and detach them.
repro:
  steps:
    - Apply the configuration with provider 1.52.0.
    - Swap the group for another, and apply.
  expected: The interface is in the new group only.
  actual: The apply succeeds and the interface is still in the old group.
  basis: derived
workarounds:
  - summary: Leave `security_groups` out, and attach each group with its own `ibm_is_security_group_target`.
    risk: >-
      Groups that are already attached stay so until you detach them. Do not manage one interface's groups in both
      places.
    snippet: |
      resource "ibm_is_security_group_target" "database" {
        security_group = var.security_group_id
        target         = ibm_is_bare_metal_server.database.primary_network_interface[0].id
      }
resolution: fixed
versions:
  - event: seen
    version: 1.52.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4479
  - event: fixed
    version: 1.53.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/4504
    note: The fix covers only the primary interface. The update has no such calls for `network_interfaces`, even in 2.5.0.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4479
  pullRequest: 4504
  commit: 218345a29a3d2ebfb63858381f9643c6c69ae5dc
evidence: source
notes: >-
  The changelog gives the pull request's number as if it were the issue. The plan and the workaround are derived from
  the source.
signatures:
  - because: the primary interface's `security_groups` is updated in place, which did nothing on affected releases
    confidence: low
    when:
      change:
        action: update
        has:
          path: primary_network_interface.security_groups
    matches: [group-swapped.txt]
    lookalikes: [renamed.txt]
