format: 1
id: azurerm-role-assignment-import-id-case
title: Importing a role assignment fails because Azure spells its id with RoleAssignments
provider: hashicorp/azurerm
resourceTypes: [azurerm_role_assignment]
attributes: []
symptom: apply-error
severity: blocks-apply
defectClass: normalised-value
summary: >-
  An import with an id copied from Azure stops with "ID was missing the `roleAssignments` element", although the
  element is plainly there. In that id it begins with a capital R.
rootCause: >-
  Some Azure interfaces return the id with `/RoleAssignments/`. The provider looks that part of the path up by
  its exact spelling.
repro:
  steps:
    - Put an existing assignment's id into the import block, spelt with `RoleAssignments`, and plan.
  expected: The assignment is imported.
  actual: The plan fails while parsing the id.
  basis: derived
  validatedWith: 4.74.0
workarounds:
  - summary: Correct the case of that one word in the id.
    risk: None. Azure ignores case, so it is the same assignment.
    snippet: |
      id = replace(var.assignment_id, "RoleAssignments", "roleAssignments")
resolution: open
versions:
  - event: seen
    version: 3.113.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/26907
  - event: seen
    version: 5.2.0
    evidence: source
    note: The parser still asks for the exact spelling.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/26907
evidence: source
notes: >-
  The parser was read in 5.2.0. An id that really lacks the element, such as that of a role definition, gets the
  same message.
signatures:
  - because: the provider cannot find `roleAssignments` in the id, as happens when it has a capital R
    confidence: medium
    distinctive: true
    when:
      error: { says: ID was missing the `roleAssignments` element }
    matches: [error.txt]
    lookalikes: [exists.txt]
