format: 1
id: azurerm-role-assignment-scope-case-replaced
title: Role assignment is replaced because its scope differs only in letter case
provider: hashicorp/azurerm
resourceTypes: [azurerm_role_assignment]
attributes: [scope]
symptom: import-diff
severity: destroys-data
defectClass: normalised-value
summary: >-
  The plan replaces a role assignment whose old and new `scope` are the same id in different case, such as `resourcegroups`
  and `resourceGroups`. It happens mostly after an import, or when the scope comes from another resource's id.
  The principal loses the role between the delete and the create.
rootCause: >-
  Azure ignores case in ids and hands back whichever spelling it holds. `scope` forces a new resource and is compared
  letter for letter. The provider tidies the fixed words of two kinds of scope as it reads them, resource groups
  from 3.81.0 and Virtual Desktop application groups from 4.60.0. Other kinds, and the spelling in your configuration,
  are left as they are.
repro:
  steps:
    - Create the assignment outside Terraform, writing `resourcegroups` in its scope.
    - Import it into the configuration, and plan.
  expected: No changes.
  actual: The assignment must be replaced, and `scope` differs in one letter.
  basis: derived
  validatedWith: 4.74.0
workarounds:
  - summary: Make the configuration produce the spelling on the left of the arrow.
    risk: Low. It fits one assignment only, so it is awkward in a shared module.
    snippet: |
      # Use a part that occurs once in the id.
      # Do not put slashes at both ends, which would make it a regular expression.
      scope = replace(var.cluster_id, "<new spelling>", "<old spelling>")
  - summary: Let the replacement happen once, if the assignment was made outside Terraform.
    risk: >-
      Access is gone until the new assignment takes effect, and if it is Terraform's own role the run may be unable
      to create it again. If Azure respells the new one too, nothing is gained.
    destructive: true
resolution: open
versions:
  - event: seen
    version: 3.0.2
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16213
  - event: seen
    version: 4.45.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/31623
  - event: seen
    version: 5.2.0
    evidence: source
    note: There is still no case-blind comparison of `scope`.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/16213
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/24434
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/22076
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/23487
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/31623
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/32031
evidence: source
notes: >-
  The schema was checked from 2.9.0 to 5.2.0. The first thread is closed, and a pull request to ignore case was
  closed without being merged.
signatures:
  - because: the old and new `scope` are the same Azure id in different case
    confidence: high
    distinctive: true
    when:
      change: { has: { path: scope, differs: case, before: { like: /* } } }
    matches: [replaced.txt]
    lookalikes: [moved.txt]
  - because: the assignment is replaced, and the paste does not show why
    confidence: low
    when:
      change: { action: replace, has: { none: [{ forces: true }] } }
    matches: [cut.txt]
    lookalikes: [moved.txt]
