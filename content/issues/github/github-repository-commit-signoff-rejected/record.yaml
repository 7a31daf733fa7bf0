format: 1
id: github-repository-commit-signoff-rejected
title: Repositories cannot be created or updated where the organization requires commit sign-off
provider: integrations/github
resourceTypes: [github_repository]
attributes: [web_commit_signoff_required]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  If the organization requires sign-off on web commits, creating or editing a repository fails with a 422 which says
  that sign-off cannot be disabled. Reports say that neither `web_commit_signoff_required = true` nor `ignore_changes`
  helps. If a create fails on the `PATCH` request, the repository exists and is tainted, so the next apply deletes it
  with anything pushed since. Run `terraform untaint` to keep it.
rootCause: >-
  The argument defaulted to false and went into every update, and GitHub refuses the field while the organization
  enforces it. The fix makes it computed, and sends it only when it changes or a new repository sets it.
repro:
  steps:
    - Require sign-off on web-based commits in the organization.
    - Apply with provider 6.6.0.
  expected: The repository is created.
  actual: GitHub answers 422.
  basis: derived
  validatedWith: 5.45.0
workarounds:
  - summary: >-
      For a repository that already exists, leave `web_commit_signoff_required` out and do not ignore it. These
      releases drop the field from an update in which it appears to change.
    risk: >-
      Plans show the argument going from true to false, which has no effect. An update whose plan does not show that
      still fails, and so can creating a repository.
    from: 6.8.0
    before: 6.12.0
resolution: fixed
versions:
  - event: introduced
    version: 5.43.0
    evidence: source
  - event: seen
    version: 6.8.0
    evidence: source
    note: A partial fix covers archiving, and updates in which the argument changes.
  - event: fixed
    version: 6.12.0
    evidence: source
    url: https://github.com/integrations/terraform-provider-github/pull/3165
    note: >-
      On a fixed release, leave the argument out.
upstream:
  issue: https://github.com/integrations/terraform-provider-github/issues/2077
  pullRequest: 3165
  commit: 19a8eccfdea045c11ac3e984674f71594c0de216
  inferred: true
evidence: source
notes: >-
  The request was compared on every release from 5.40.0. That GitHub refuses both values comes from the thread. The
  workaround is derived from source, and none is known before 6.8.0.
signatures:
  - because: GitHub rejects a repository update because the organization enforces sign-off
    confidence: high
    distinctive: true
    when:
      error:
        says: [422 Commit signoff is enforced by the organization and cannot be disabled]
    matches: [rejected.txt]
    lookalikes: [archived.txt]
