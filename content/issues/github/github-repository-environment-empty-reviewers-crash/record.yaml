format: 1
id: github-repository-environment-empty-reviewers-crash
title: An environment with an empty reviewers block crashes the plan
provider: integrations/github
resourceTypes: [github_repository_environment]
attributes: [reviewers]
symptom: crash
severity: blocks-apply
defectClass: null
summary: >-
  Once the environment exists, a `reviewers` block that sets neither `users` nor `teams` can crash the plan. Modules
  that always write the block and pass null for both run into it.
rootCause: >-
  A new check counts the reviewers at plan time. An empty block reaches it as nil, and it took the block for a map
  without looking.
repro:
  steps:
    - Apply with provider 6.12.1, then plan.
  expected: A plan.
  actual: The provider panics in `resourceGithubRepositoryEnvironmentDiff`.
  basis: derived
  validatedWith: 5.45.0
workarounds:
  - summary: >-
      Write the block only when it has a reviewer. Here `var.users` and `var.teams` stand for your two lists, which
      may be null.
    risk: None. An empty block requires no review either.
    snippet: |
      dynamic "reviewers" {
        for_each = try(length(var.users), 0) + try(length(var.teams), 0) > 0 ? [1] : []
        content {
          users = var.users
          teams = var.teams
        }
      }
resolution: fixed
versions:
  - event: introduced
    version: 6.12.0
    evidence: source
  - event: fixed
    version: 6.13.0
    evidence: source
    url: https://github.com/integrations/terraform-provider-github/pull/3469
upstream:
  issue: https://github.com/integrations/terraform-provider-github/issues/3455
  pullRequest: 3469
  commit: 43490017d8c79da360a9fa7415485d45571580fc
evidence: source
notes: >-
  The check was compared on every release from 6.9.0. The stack is derived from source, and the report is the one that
  the pull request names. By the plugin SDK's source, a block with an empty list in it does not arrive as nil.
signatures:
  - because: the provider panics while it counts an environment's reviewers
    confidence: high
    distinctive: true
    when:
      frame: { function: resourceGithubRepositoryEnvironmentDiff }
    matches: [crash.txt]
    lookalikes: [other-crash.txt]
