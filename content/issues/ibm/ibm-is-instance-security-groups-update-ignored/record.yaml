format: 1
id: ibm-is-instance-security-groups-update-ignored
title: A security group added to an instance's interface is never attached
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_instance]
attributes: [primary_network_interface.security_groups]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  Adding a group to `security_groups` on an existing instance plans an update and the apply succeeds, but the
  interface keeps its old groups. The same update is planned on the next run.
rootCause: >-
  The instance's update had no code for the groups of its primary interface. The fix attaches and detaches them.
repro:
  steps:
    - Apply the configuration with provider 1.2.0.
    - Add a second group, apply, and plan again.
  expected: The group is attached, and the last plan is empty.
  actual: The group is not attached, and the plan adds it again.
  basis: derived
workarounds:
  - summary: >-
      Attach or detach the group in the console or with the CLI, so that the interface matches the configuration.
    risk: The change bypasses review, and takes effect on live traffic at once.
resolution: fixed
versions:
  - event: seen
    version: 0.24.1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v0.24.1/ibm/resource_ibm_is_instance.go
  - event: fixed
    version: 0.24.2
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v0.24.2/ibm/resource_ibm_is_instance.go
    note: The line of releases for Terraform 0.11.
  - event: introduced
    version: 1.0.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.0.0/ibm/resource_ibm_is_instance.go
    note: The line for Terraform 0.12 began before the fix.
  - event: seen
    version: 1.2.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1078
  - event: fixed
    version: 1.2.2
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/1116
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1078
  duplicates:
    - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/587
  pullRequest: 1116
  commit: 45fbdb884109db2eb2432198c0af5df8936c89b4
evidence: source
notes: >-
  The fixing commit names the issue. Issue 587 is an earlier report, taken for the same bug from its description.
signatures:
  - because: >-
      an interface's `security_groups` is updated in place, which did nothing on affected releases, or is empty in
      state
    confidence: low
    when:
      any:
        - change:
            action: update
            has: { path: primary_network_interface.security_groups }
        - state:
            has:
              path: primary_network_interface.security_groups
              value: { is: empty }
    matches: [group-added.txt]
    lookalikes: [renamed.txt]
