format: 1
id: azurerm-role-assignment-definition-id-replaced
title: Role assignment is replaced on every run because role_definition_id gains a subscription prefix
provider: hashicorp/azurerm
resourceTypes: [azurerm_role_assignment]
attributes: [role_definition_id]
symptom: spurious-replacement
severity: destroys-data
defectClass: normalised-value
summary: >-
  Each plan replaces the assignment, with `role_definition_id` going from `/subscriptions/…/providers/Microsoft.Authorization/roleDefinitions/…`
  to the same id without its subscription. The usual source is an `azurerm_role_definition` data source with no
  `scope`. Access is interrupted on every apply.
rootCause: >-
  Azure accepts a role's id in several forms, and answers with the one under the subscription of the assignment's
  scope. The provider forgives only differences of case, and the argument forces a new resource. A custom role
  taken from another subscription is rewritten in the same way.
repro:
  steps:
    - Apply the configuration, then plan.
  expected: No changes.
  actual: The assignment must be replaced, though the role's GUID is the same on both sides.
  basis: derived
  validatedWith: 4.74.0
workarounds:
  - summary: Name the role with `role_definition_name` instead of its id.
    risk: Low. A custom role that is renamed later must be renamed here too.
    snippet: |
      role_definition_name = "<name of your role>"
  - summary: Put the id of the scope's subscription in front of the role's id.
    risk: >-
      It suits scopes inside a subscription only, not management groups. The role's id must begin with `/providers/`;
      if it begins with another subscription, take that part off first.
    snippet: |
      role_definition_id = "${data.azurerm_subscription.current.id}${data.azurerm_role_definition.reader.id}"
resolution: open
versions:
  - event: seen
    version: 2.71.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/4847
  - event: seen
    version: 3.37.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/19847
  - event: seen
    version: 5.2.0
    evidence: source
    note: The comparison still ignores case and nothing else.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/4847
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/19847
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/4258
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/8558
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/1454
evidence: source
notes: >-
  The schema was checked from 2.9.0 to 5.2.0. Both workarounds are reported to work in the threads.
signatures:
  - because: the old and new role ids differ only by a subscription in front
    confidence: high
    distinctive: true
    when:
      change: { has: { path: role_definition_id, differs: prefix, forces: true } }
    matches: [replaced.txt]
    lookalikes: [other-role.txt]
  - because: the role's id forces replacement; if its last part is the same on both sides, this is the bug
    confidence: low
    when:
      change: { has: { path: role_definition_id, after: { like: /* }, forces: true } }
    matches: [replaced.txt]
    lookalikes: [by-name.txt]
