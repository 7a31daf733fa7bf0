format: 1
id: ibm-iam-access-group-members-email-case
title: Users drop out of an access group when their email differs in case
provider: ibm-cloud/ibm
resourceTypes: [ ibm_iam_access_group_members ]
attributes: [ ibm_ids ]
symptom: perpetual-diff
severity: silently-wrong
defectClass: normalised-value
summary: >-
  If the account stores an address with capitals and the configuration has it in lower case, every plan removes one
  spelling and adds the other. Applying leaves the user outside the group.
rootCause: >-
  Members were compared letter for letter, although both spellings name one user. 1.35.0 compares them in lower case.
repro:
  steps:
    - Apply the configuration for a user whom the account lists as `Operator@example.test`.
    - Apply again.
  expected: No changes.
  actual: The user is removed from the group.
  basis: reported
workarounds:
  - summary: Spell each address as the removed line of the plan does.
    risk: Low. Check afterwards that users who were dropped earlier are back in the group.
resolution: fixed
versions:
  - event: seen
    version: 1.34.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.34.0
  - event: fixed
    version: 1.35.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/3e7796ef0d6564bf5a7da0e64f82e64ea94ffe53
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3248
  duplicates: [ https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3381 ]
  commit: 3e7796ef0d6564bf5a7da0e64f82e64ea94ffe53
  inferred: true
evidence: source
notes: >-
  The commit, made for paging, also gives `ibm_ids` a lower-case hash. It names neither report. Issue 3381, on 1.30,
  shows the plan.
signatures:
  - because: a user is removed and added again in other letter case
    confidence: high
    distinctive: true
    when: { change: { has: { path: ibm_ids, differs: case } } }
    matches: [respelt.txt, fragment.txt]
    lookalikes: [ leaver.txt ]
  - because: the group's users change
    confidence: low
    when: { change: { action: update, has: { path: ibm_ids } } }
    matches: [ respelt.txt ]
    lookalikes: [ created.txt ]
