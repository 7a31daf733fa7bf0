format: 1
id: github-team-parent-update-crash
title: Updating a team that has a parent crashes the provider
provider: integrations/github
resourceTypes: [github_team]
attributes: [parent_team_id]
symptom: crash
severity: blocks-apply
defectClass: null
summary: >-
  Any in-place update of a team with `parent_team_id` crashes the provider with an interface conversion panic.
rootCause: >-
  `parent_team_id` became a string so that it could take a slug. The update still read it as an integer.
repro:
  steps:
    - Apply with provider 5.24.0.
    - Edit the child team's `description` and apply again.
  expected: The team is updated.
  actual: The provider panics in `resourceGithubTeamUpdate`.
  basis: derived
  validatedWith: 5.45.0
workarounds:
  - summary: Make the same edit in the team's settings on GitHub, so that Terraform has nothing to update.
    risk: >-
      None if the two agree. The next edit crashes again. It does not help with a new parent or with
      `create_default_maintainer`, since a refresh picks up neither.
resolution: fixed
versions:
  - event: introduced
    version: 5.24.0
    evidence: source
  - event: fixed
    version: 5.25.0
    evidence: source
    url: https://github.com/integrations/terraform-provider-github/pull/1673
upstream:
  issue: https://github.com/integrations/terraform-provider-github/pull/1673
  pullRequest: 1673
  commit: 37e89df4874bf12918e7fa502dc3c8b1e1a1fa90
evidence: source
notes: The schema and the update were read in 5.24.0 and 5.25.0. The stack is derived from source.
signatures:
  - because: the team's update panics on a string that it takes for an integer
    confidence: high
    distinctive: true
    when:
      all:
        - frame: { function: resourceGithubTeamUpdate }
        - error:
            says: ["is string, not int"]
    matches: [crash.txt]
    lookalikes: [other-crash.txt]
