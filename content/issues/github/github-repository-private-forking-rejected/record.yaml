format: 1
id: github-repository-private-forking-rejected
title: Private repositories cannot be created or updated where the organization forbids forking
provider: integrations/github
resourceTypes: [github_repository]
attributes: [allow_forking]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  Creating or editing a private repository fails with a 422 about private repository forking, although the
  configuration does not ask for forking. It happens in organizations that do not allow private forks. If you set
  `allow_forking = true` there, the same error is right. A failed create leaves the repository on GitHub and tainted,
  so the next apply deletes it with anything pushed since. Run `terraform untaint` to keep it.
rootCause: >-
  The provider put `allow_forking` into updates whether or not it had changed, and creating a repository ends with an
  update. Such an organization rejects the field even when it is false. The fix sends it only when it changes, or when
  a new repository sets it.
repro:
  steps:
    - Turn off forking of private repositories in the organization.
    - Apply with provider 6.11.0, edit `description`, and apply again.
  expected: The description changes.
  actual: GitHub answers 422.
  basis: derived
  validatedWith: 5.45.0
workarounds:
  - summary: >-
      Stay on 6.9.1, which has no `allow_forking`, and remove that argument. Setting it to false does not help.
    risk: >-
      Going back is not possible for resources whose state a later release has already migrated, such as secrets and
      variables from 6.11.0, and files from 6.11.1.
    from: 6.10.0
resolution: fixed
versions:
  - event: introduced
    version: 4.24.0
    evidence: source
  - event: fixed
    version: 4.24.1
    evidence: source
    note: The argument is withdrawn.
  - event: introduced
    version: 6.10.0
    evidence: source
    note: The argument returns. 6.10.2 sends it only when it is true, and 6.11.0 sends false again.
  - event: fixed
    version: 6.11.1
    evidence: source
    url: https://github.com/integrations/terraform-provider-github/pull/3174
    note: >-
      On a fixed release, a new repository that sets `allow_forking` still sends it, so leave the argument out in such
      an organization.
upstream:
  issue: https://github.com/integrations/terraform-provider-github/issues/3173
  duplicates:
    - https://github.com/integrations/terraform-provider-github/issues/3088
    - https://github.com/integrations/terraform-provider-github/issues/3159
    - https://github.com/integrations/terraform-provider-github/issues/1136
  pullRequest: 3174
  commit: 68741e05ccb2a702222477fd650b232c985c6d0b
  inferred: true
evidence: source
notes: >-
  The request was compared on every release from 4.22.0. Release 6.10.2 spares most repositories.
signatures:
  - because: GitHub refuses private forks, which is this bug unless you set `allow_forking = true`
    confidence: medium
    distinctive: true
    when:
      error:
        says: [PATCH, 422 This organization does not allow private repository forking]
    matches: [rejected.txt]
    lookalikes: [archived.txt]
