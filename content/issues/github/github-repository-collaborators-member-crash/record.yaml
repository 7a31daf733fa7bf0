format: 1
id: github-repository-collaborators-member-crash
title: Adding an organization member as a collaborator crashes the provider
provider: integrations/github
resourceTypes: [github_repository_collaborators]
attributes: [user]
symptom: crash
severity: blocks-apply
defectClass: null
summary: >-
  The apply crashes with a nil pointer when a `user` block names a member of the organization who is not yet a direct
  collaborator. GitHub has already given that user access by then.
rootCause: >-
  A member is added at once, so GitHub answers with no invitation. The provider read the id of the invitation without
  checking that there was one.
repro:
  steps:
    - Apply with provider 6.12.0, naming a member of the organization.
  expected: The member gets access.
  actual: The provider panics in `updateUserCollaboratorsAndInvites`.
  basis: derived
  validatedWith: 5.45.0
workarounds:
  - summary: >-
      Write each `username` in the same case as on GitHub, and apply again. The user who caused the crash is a
      collaborator now, and is not added a second time.
    risk: >-
      It crashes once for each new member. A crash also cuts off other GitHub changes in that apply, so read the next
      plan. A name in another case is never recognised: 6.12.0 crashes on it every time, and 6.12.1 and 6.13.0 add
      that user again and then remove them from the repository.
resolution: fixed
versions:
  - event: introduced
    version: 6.12.0
    evidence: source
  - event: fixed
    version: 6.12.1
    evidence: source
    url: https://github.com/integrations/terraform-provider-github/pull/3371
upstream:
  issue: https://github.com/integrations/terraform-provider-github/pull/3371
  pullRequest: 3371
  commit: 7ddbf35c37cde64f8a3587d1282bd98b9f9a210a
evidence: source
notes: >-
  The file was compared on every release from 6.0.0. The stack and the workaround are derived from source.
signatures:
  - because: the provider panics while it adds a collaborator
    confidence: high
    distinctive: true
    when:
      frame: { function: updateUserCollaboratorsAndInvites }
    matches: [crash.txt]
    lookalikes: [other-crash.txt]
