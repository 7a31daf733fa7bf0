format: 1
id: azuread-privileged-access-group-schedule-update-fails
title: Updating a privileged access group schedule fails with RoleAssignmentExists
provider: hashicorp/azuread
resourceTypes: [azuread_privileged_access_group_eligibility_schedule, azuread_privileged_access_group_assignment_schedule]
attributes: [expiration_date, duration, permanent_assignment, justification]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  A change in place to an eligibility or assignment schedule, such as a later expiry or a new justification,
  fails with `RoleAssignmentExists`.
rootCause: >-
  The update sent the same `adminAssign` request as a create, which Entra ID refuses while the schedule
  exists. 3.9.0 sends `adminUpdate`.
repro:
  steps:
    - Apply the configuration with provider 3.8.0.
    - Change `expiration_date`, and apply.
  expected: The schedule is extended.
  actual: The apply fails, saying that the assignment already exists.
  basis: reported
  validatedWith: 3.8.0
workarounds:
  - summary: Replace the schedule instead of updating it.
    risk: >-
      The principal loses the eligibility or assignment until the new one exists. Do not do this to the
      access that Terraform itself runs with.
    snippet: |
      terraform apply -replace=<address of the schedule>
    destructive: true
resolution: fixed
versions:
  - event: introduced
    version: 2.49.0
    evidence: source
    note: The resources arrive, with this code.
  - event: fixed
    version: 3.9.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azuread/pull/1856
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azuread/issues/1412
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azuread/issues/1431
  pullRequest: 1856
  commit: 008d1f4e6b87796a4fa9cbc90b836db38b46db5a
  inferred: true
evidence: source
notes: >-
  The request was checked in both resources on every release. The fix is matched to the threads by its
  subject. On 2.x a create and an update fail with the same words, so there the error may also mean that
  the schedule was made by hand.
signatures:
  - because: an update to a schedule was refused because the schedule exists
    confidence: high
    distinctive: true
    when:
      error: { says: [creating updated * schedule request, RoleAssignmentExists] }
    matches: [error.txt]
    lookalikes: [on-create.txt]
  - because: a schedule request was refused because the schedule exists, in the words of 2.x
    confidence: medium
    when:
      error: { says: [Could not create assignment schedule request, RoleAssignmentExists] }
    matches: [error-2x.txt]
    lookalikes: [on-create.txt]
