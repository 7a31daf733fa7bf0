format: 1
id: ibm-iam-custom-role-description-ignored
title: Changing only the description of a custom role is never applied
provider: ibm-cloud/ibm
resourceTypes: [ ibm_iam_custom_role ]
attributes: [ description ]
symptom: ignored-change
severity: noise
defectClass: update-never-lands
summary: An edit to `description` alone applies cleanly, changes nothing in IAM, and is planned again.
rootCause: The check for changed arguments looked for `desciption`.
repro:
  steps:
    - Apply the configuration.
    - Edit `description`, apply, and plan.
  expected: No changes.
  actual: The same update again.
  basis: derived
workarounds:
  - summary: Change `display_name` in the same apply, or edit the description in the console.
    risk: Policies refer to a custom role by its display name, so prefer the console for a role in use.
resolution: fixed
versions:
  - event: seen
    version: 1.37.1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.37.1
  - event: fixed
    version: 1.38.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/f6dcf988c14713eb51a8507f924d1421c806dd30
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3353
  commit: f6dcf988c14713eb51a8507f924d1421c806dd30
evidence: source
notes: The commit names the issue; the thread was not read.
signatures:
  - because: only the role's `description` changes
    confidence: low
    when: { change: { action: update, only: [ description ], has: { path: description } } }
    matches: [ described.txt ]
    lookalikes: [ renamed.txt ]
