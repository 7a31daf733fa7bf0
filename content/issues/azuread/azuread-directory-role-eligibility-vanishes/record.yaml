format: 1
id: azuread-directory-role-eligibility-vanishes
title: >-
  Role eligibility drops out of state after some weeks, and creating it again fails with RoleAssignmentExists
provider: hashicorp/azuread
resourceTypes: [azuread_directory_role_eligibility_schedule_request]
attributes: []
symptom: apply-error
severity: blocks-apply
defectClass: vanishing-resource
summary: >-
  About 45 days after an eligibility was created, the plan creates it again. The apply fails with `RoleAssignmentExists`,
  because the eligibility is still in force.
rootCause: >-
  The provider tracked the request that made the eligibility, and Entra ID purges old requests. It took
  the missing request for a deleted resource. 3.3.0 looks for the eligibility itself when the request
  is gone.
repro:
  steps:
    - Apply the configuration with provider 3.2.0.
    - Wait until Entra ID has purged the request, and apply.
  expected: No changes.
  actual: The resource is planned to be created, and the apply fails.
  basis: reported
  validatedWith: 3.2.0
workarounds:
  - summary: Remove the eligibility in the portal, and apply to create it again.
    risk: >-
      The principal cannot activate the role in between, and the fault returns when the new request is
      purged. An import does not work on these releases, as it looks for the same request.
    destructive: true
resolution: fixed
versions:
  - event: introduced
    version: 2.43.0
    evidence: source
    note: The resource arrives, with this code.
  - event: fixed
    version: 3.3.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azuread/pull/1682
    note: >-
      An entry that has already left the state must be imported after the upgrade. The import cannot recover
      `justification`, which forces replacement, so put that argument in `ignore_changes`.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azuread/issues/1306
  pullRequest: 1682
  commit: a171add5938746ada316febd24c10d52bb15ab40
  inferred: true
evidence: source
notes: >-
  The read was checked before and after the fix. The period of 45 days is from a comment in the fix. Up to 3.9.0 the
  delete still asks for the purged request, and so fails. An eligibility that was made by hand gives the same error.
signatures:
  - because: the eligibility to be created already exists
    confidence: medium
    distinctive: true
    when:
      error: { says: [eligibility schedule request for role, RoleAssignmentExists] }
    matches: [error.txt]
    lookalikes: [no-role.txt]
