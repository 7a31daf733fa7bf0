format: 1
id: github-repository-ruleset-bypass-actors-null
title: A repository ruleset with no bypass actors cannot be updated
provider: integrations/github
resourceTypes: [github_repository_ruleset]
attributes: [bypass_actors]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  Any edit to a ruleset that has no `bypass_actors`, and removing the last one, fails with a 422 which says that
  `/bypass_actors` cannot be null.
rootCause: >-
  So that the last actor could be removed, 6.7.0 began to send the field in every update. With no actors it was sent
  as null, where GitHub wants an empty array.
repro:
  steps:
    - Apply with provider 6.7.5.
    - Set `deletion = false` and apply again.
  expected: The ruleset is updated.
  actual: GitHub answers 422.
  basis: derived
  validatedWith: 5.45.0
workarounds:
  - summary: >-
      Recreate the ruleset with `terraform apply -replace=<address of the ruleset>`. Creating one leaves the empty
      field out.
    risk: >-
      The branches are unprotected between the delete and the create, and the ruleset gets a new id and loses its
      history.
    destructive: true
resolution: fixed
versions:
  - event: introduced
    version: 6.7.0
    evidence: source
  - event: fixed
    version: 6.8.0
    evidence: source
    url: https://github.com/integrations/terraform-provider-github/pull/2875
upstream:
  issue: https://github.com/integrations/terraform-provider-github/issues/2873
  duplicates:
    - https://github.com/integrations/terraform-provider-github/issues/2803
  pullRequest: 2875
  commit: 8ef8968a8d3d594f5cfe96dbd6f0466c53e21483
evidence: source
notes: >-
  Releases 6.7.1 to 6.7.5 were cut from a branch without the fix. Before 6.7.0 the update succeeds, but removing the
  last actor has no effect.
signatures:
  - because: GitHub rejects a null `bypass_actors`
    confidence: high
    distinctive: true
    when:
      error:
        says: ["Invalid property /bypass_actors: data cannot be null"]
    matches: [rejected.txt]
    lookalikes: [name-taken.txt]
