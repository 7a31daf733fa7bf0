format: 1
id: ibm-iam-access-group-members-removal-missed
title: An access group emptied outside Terraform shows no changes
provider: ibm-cloud/ibm
resourceTypes: [ ibm_iam_access_group_members ]
attributes: [ ibm_ids, iam_service_ids, iam_profile_ids ]
symptom: undetected-drift
severity: silently-wrong
defectClass: drift-missed
summary: >-
  When the last user is removed from a group in the console, Terraform plans nothing and does not put anyone back. The
  same holds for the last service ID or trusted profile.
rootCause: >-
  Each of the three lists is written to state only if the service returned at least one member of that kind, so an
  empty result leaves the old list in place.
repro:
  steps:
    - Apply the configuration.
    - Remove the user in the console, and plan.
  expected: An update that adds the user back.
  actual: No changes.
  basis: derived
workarounds:
  - summary: Add a postcondition on the computed `members`, which is refreshed correctly.
    risk: >-
      It only raises the alarm, and only for a group that is wholly empty. It needs Terraform 1.2, and fails plans
      until the group is repaired.
    snippet: |
      lifecycle {
        postcondition {
          condition     = length(self.members) > 0
          error_message = "The access group has lost its members."
        }
      }
  - summary: Add the members back in the console.
    risk: None for Terraform, whose state already lists them. Find out first why they were removed.
resolution: open
versions:
  - event: seen
    version: 1.35.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.35.0
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6807
evidence: source
notes: The report gives 2.1.1, which is not a release. Both workarounds are derived from the source.
signatures:
  - because: "`members` changed outside Terraform and the plan does nothing about it"
    confidence: medium
    when:
      all:
        - { drift: { has: { path: members, action: remove } } }
        - { none: [ { change: {} } ] }
    matches: [ drift.txt ]
    lookalikes: [ leaver.txt, no-changes.txt ]
  - because: a plan with group members has nothing to do, which is also how an emptied group looks
    confidence: low
    when: { all: [ { resource: {} }, { noChanges: true } ] }
    matches: [ no-changes.txt, with-configuration.txt ]
    lookalikes: [ leaver.txt ]
