format: 1
id: azuread-membership-created-then-absent
title: Group member or app role assignment is reported absent just after it was created
provider: hashicorp/azuread
resourceTypes: [azuread_group_member, azuread_app_role_assignment]
attributes: []
symptom: apply-error
severity: blocks-apply
defectClass: vanishing-resource
summary: >-
  Now and then an apply stops with "Provider produced inconsistent result after apply" and "Root object
  was present, but now absent". The member or assignment usually does exist, but is missing from state,
  so the next apply says that it already exists.
rootCause: >-
  Microsoft Graph can answer a read from a copy that has not yet seen a write. Both resources read the
  new object straight after creating it, without waiting for it to appear, and take an answer without
  it for a deletion.
repro:
  steps:
    - Apply the configuration. The failure is intermittent, so most runs succeed.
  expected: The member is added and saved to state.
  actual: The apply fails, and the member is not in state.
  basis: reported
  validatedWith: 3.8.0
workarounds:
  - summary: Look in Entra ID. If the member or assignment is there, import it; if not, apply again.
    risk: >-
      Low. The snippet is for a member. On 3.x an app role assignment is imported as `/servicePrincipals/<resource
      object id>/appRoleAssignedTo/<assignment id>`.
    snippet: |
      terraform import <address of the member> <group object id>/member/<member object id>
resolution: open
versions:
  - event: seen
    version: 2.22.0
    evidence: source
  - event: seen
    version: 3.9.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azuread/issues/1810
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azuread/issues/793
    - https://github.com/hashicorp/terraform-provider-azuread/issues/1815
evidence: source
notes: >-
  The create of both resources was read on 2.x and on 3.9.0, and neither waits on any release. That the
  read is stale is inferred; 3.8.0 added such a wait to other resources for this error. 2.34.0 gave the
  same message for another reason, a change of API version that 2.34.1 undid.
signatures:
  - because: the object was created and then could not be found
    confidence: high
    when:
      error: { says: 'was present, but now absent' }
    matches: [error.txt]
    lookalikes: [exists.txt]
