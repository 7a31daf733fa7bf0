format: 1
id: ibm-iam-trusted-profile-template-assignment-resources-diff
title: A template assignment that produced no resources is updated on every plan
provider: ibm-cloud/ibm
resourceTypes: [ ibm_iam_trusted_profile_template_assignment ]
attributes: [ resources ]
symptom: perpetual-diff
severity: noise
defectClass: needless-unknown
summary: >-
  An assignment that has nothing to create, as for an account group with no accounts, plans an update in place
  straight after the first apply.
rootCause: >-
  The computed `resources` list was stored only when the service returned one, so it stayed unset and was planned as
  unknown.
repro:
  steps:
    - Assign a committed template to an empty account group.
    - Plan again.
  expected: No changes.
  actual: '`resources` is "known after apply".'
  basis: derived
workarounds:
  - summary: Leave empty account groups out of the assignment until they have accounts.
    risk: Accounts added to such a group get no profile until you assign the template.
resolution: fixed
versions:
  - event: seen
    version: 1.88.3
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.88.3
  - event: fixed
    version: 1.89.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/6664
    note: >-
      This release also deletes the `context` and `history` attributes, so remove references to them before you
      upgrade.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6216
  pullRequest: 6664
  commit: ad7af2a58354e4cdeda3f8f58a9d86b5ef7a7fee
evidence: source
notes: >-
  The commit names the issue. Issue 5070 has the same symptom but may be an earlier fault in those two attributes,
  which 1.70.0 addressed.
signatures:
  - because: the computed `resources` list is missing from state and planned as unknown
    confidence: high
    when:
      change:
        action: update
        has: { path: resources, before: null, after: { is: unknown } }
    matches: [ unknown.txt ]
    lookalikes: [ new-version.txt ]
  - because: a template assignment is updated in place
    confidence: low
    when: { any: [ { change: { action: update } }, { resource: { did: update } } ] }
    matches: [ apply-log.txt, unknown.txt ]
    lookalikes: [ created.txt ]
  - because: an assignment is refreshed, and the paste ends before the plan
    confidence: low
    when:
      all:
        - resource: { did: refresh }
        - none: [{ change: { type: "*", action: [create, update, replace, delete] } }, { noChanges: true }]
    matches: [refresh-only.txt]
    lookalikes: [new-version.txt]
