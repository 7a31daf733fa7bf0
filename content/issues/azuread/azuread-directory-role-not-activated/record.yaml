format: 1
id: azuread-directory-role-not-activated
title: Directory role that the tenant has never used fails with "result was nil"
provider: hashicorp/azuread
resourceTypes: [azuread_directory_role]
attributes: [display_name, template_id]
symptom: apply-error
severity: blocks-apply
defectClass: null
summary: >-
  Creating an `azuread_directory_role` fails with "result was nil" if the role has not been activated
  in the tenant before. Roles that are already active work.
rootCause: >-
  3.0.0 began to look the role up with a filtered list, and activated it only on a 404. Microsoft Graph
  answers such a list with an empty result instead, so the role was never activated. 3.3.0 treats an empty
  result as not found.
repro:
  steps:
    - >-
      Apply the configuration with provider 3.2.0, in a tenant where that role has never been activated.
  expected: The role is activated.
  actual: The apply fails, saying that the result was nil.
  basis: derived
  validatedWith: 3.2.0
workarounds:
  - summary: >-
      Activate the role through Microsoft Graph, by posting its `roleTemplateId` to `/directoryRoles`,
      and apply again.
    risk: >-
      Low. This is the request that the provider should have made, and it gives the role to nobody.
resolution: fixed
versions:
  - event: introduced
    version: 3.0.0
    evidence: source
  - event: fixed
    version: 3.3.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azuread/pull/1575
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azuread/issues/1526
  pullRequest: 1575
  commit: a126cf58cc57d4cd71edf15a48ccb62dcb593588
evidence: source
notes: The lookup was checked on every release, and the fix, which names the thread, was read.
signatures:
  - because: the provider found no active role for the template
    confidence: high
    distinctive: true
    when:
      error: { says: [retrieving directory role for template ID, result was nil] }
    matches: [error.txt]
    lookalikes: [forbidden.txt]
