format: 1
id: ibm-resource-key-imported-role-none-replaced
title: An imported service credential with role NONE is replaced
provider: ibm-cloud/ibm
resourceTypes: [ ibm_resource_key ]
attributes: [ role ]
symptom: import-diff
severity: destroys-data
defectClass: never-read-back
summary: >-
  A key without an IAM role has no `role` in state after an import. With `role = "NONE"` in the configuration the plan
  replaces it, revoking the credentials.
rootCause: The provider works out `role` only from the role CRN in the credentials, and such a key has none.
repro:
  steps:
    - Import a key that was created with the role None.
    - Plan.
  expected: No changes.
  actual: '`role = "NONE"` is added and forces replacement.'
  basis: reported
workarounds:
  - summary: Keep `role = "NONE"` and ignore changes to it.
    risk: >-
      A real change of role is ignored too. Deleting the argument also clears the plan, but a recreated key could then
      get a default role.
    snippet: |
      lifecycle {
        ignore_changes = [role]
      }
resolution: open
versions:
  - event: seen
    version: 1.86.1
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6706
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6706
evidence: source
notes: Reported with OpenTofu. The workaround is derived from the source.
signatures:
  - because: '`role` is missing from state and "NONE" forces replacement'
    confidence: high
    distinctive: true
    when:
      change: { has: { path: role, before: { is: empty }, after: NONE, forces: true } }
    matches: [ imported.txt ]
    lookalikes: [ demoted.txt ]
