format: 1
id: ibm-iam-user-invite-invited-users-diff
title: invited_users differs on every plan
provider: ibm-cloud/ibm
resourceTypes: [ ibm_iam_user_invite ]
attributes: [ invited_users ]
symptom: perpetual-diff
severity: noise
defectClass: needless-unknown
summary: >-
  After users are invited, every plan updates the invitation because of `invited_users`, an attribute that you cannot
  set.
rootCause: >-
  The provider tried to store each policy's `service_type`, which this resource's schema did not have. Storing the
  list failed, so it stayed unset and was planned as unknown each time.
repro:
  steps:
    - Apply the configuration for a user who has an access policy.
    - Plan again.
  expected: No changes.
  actual: An update in place of `invited_users`.
  basis: derived
workarounds: []
resolution: fixed
versions:
  - event: introduced
    version: 1.37.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.37.0/ibm/structures.go
    note: The first release that stores `service_type`.
  - event: seen
    version: 1.42.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.42.0
  - event: fixed
    version: 1.43.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/a69991ee5a8318bfecd99f5a002fb3e59c82b29b
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3863
  commit: a69991ee5a8318bfecd99f5a002fb3e59c82b29b
evidence: source
notes: >-
  The thread was not read; the cause and the plan are derived from the fix. The main line carries it as 9c6eb4a7a.
signatures:
  - because: "`invited_users` differs although the users do not"
    confidence: high
    distinctive: true
    when:
      change:
        action: update
        has: { all: [ { path: invited_users }, { none: [ { path: users } ] } ] }
    matches: [ unknown.txt ]
    lookalikes: [ user-added.txt ]
