format: 1
id: ibm-iam-access-group-members-first-page-only
title: Members beyond the first 50 are added again on every plan
provider: ibm-cloud/ibm
resourceTypes: [ ibm_iam_access_group_members ]
attributes: [ ibm_ids, iam_service_ids ]
symptom: perpetual-diff
severity: silently-wrong
defectClass: never-read-back
summary: >-
  For a group with more than 50 members, state holds only part of the list. Plans keep adding people who are already
  there, and taking one of the unseen members out of the configuration does not remove them.
rootCause: The provider fetched only the first page of the member list.
repro:
  steps:
    - Apply the configuration with 60 users of the account.
    - Plan again.
  expected: No changes.
  actual: Ten members are added again.
  basis: derived
workarounds:
  - summary: Split the members over groups of 50 or fewer, with the same policies.
    risk: >-
      More groups to keep alike, and the account's limits on groups and policies apply. Members that state does not
      list stay in the old group, so remove them in the console.
resolution: fixed
versions:
  - event: seen
    version: 1.33.1
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3189
  - event: fixed
    version: 1.35.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/3e7796ef0d6564bf5a7da0e64f82e64ea94ffe53
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3189
  commit: 3e7796ef0d6564bf5a7da0e64f82e64ea94ffe53
  inferred: true
evidence: source
notes: The commit adds paging; its subject names no issue. The plan is derived from the truncated state.
signatures:
  - because: members are added to an existing group, or state lists its members, perhaps not all
    confidence: low
    when:
      any:
        - change: { action: update, has: { path: [ ibm_ids, iam_service_ids ], action: add } }
        - { state: { has: { path: [ ibm_ids, members ] } } }
    matches: [ added.txt, state.txt ]
    lookalikes: [ leaver.txt ]
