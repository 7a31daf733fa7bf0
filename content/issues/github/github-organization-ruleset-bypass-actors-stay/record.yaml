format: 1
id: github-organization-ruleset-bypass-actors-stay
title: Removing the last bypass actor from an organization ruleset has no effect
provider: integrations/github
resourceTypes: [github_organization_ruleset]
attributes: [bypass_actors]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  When every `bypass_actors` block is removed, the apply succeeds, but the actors can still bypass the rules. Removing
  some and keeping at least one works.
rootCause: >-
  The GitHub client library left an empty list out of the request, and GitHub keeps what a request does not mention.
  The library version in 6.10.0 sends the empty list.
repro:
  steps:
    - Apply with provider 6.9.1.
    - Remove the `bypass_actors` block, apply, and plan.
  expected: Nobody can bypass the ruleset.
  actual: The actor remains, and the plan removes it again.
  basis: derived
  validatedWith: 5.45.0
workarounds:
  - summary: After removing the blocks, empty the bypass list in the organization's settings.
    risk: None. GitHub then agrees with the configuration.
resolution: fixed
versions:
  - event: introduced
    version: 5.35.0
    evidence: source
    note: The resource is added.
  - event: fixed
    version: 6.10.0
    evidence: source
    url: https://github.com/integrations/terraform-provider-github/pull/3050
upstream:
  issue: https://github.com/integrations/terraform-provider-github/issues/2952
  duplicates:
    - https://github.com/integrations/terraform-provider-github/issues/1952
  pullRequest: 3050
  commit: 2fddcba28e99630764a5d747d7400569d519e970
  inferred: true
evidence: source
notes: >-
  The vendored library's JSON tags were read in 5.35.0, 6.9.1 and 6.10.0. `github_repository_ruleset` had the same
  fault before 6.7.0. A plan does not show whether it is the first to remove an actor, so the signature is weak.
signatures:
  - because: a `bypass_actors` block is removed, which does nothing if none is left
    confidence: low
    when:
      change:
        action: update
        has: { path: bypass_actors, action: remove }
    matches: [removed.txt]
    lookalikes: [mode.txt]
