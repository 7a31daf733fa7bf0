format: 1
id: github-repository-fork-replaced
title: A repository that is a fork is planned for replacement after an upgrade to 6.8
provider: integrations/github
resourceTypes: [github_repository]
attributes: [fork, source_owner, source_repo]
symptom: spurious-replacement
severity: destroys-data
defectClass: server-default
summary: >-
  A forked repository that Terraform already manages, or that you import, must be replaced because `fork`,
  `source_owner` and `source_repo` go to null. Applying deletes the repository with its branches, issues and pull
  requests, unless `archive_on_destroy` is set, and creates an empty one.
rootCause: >-
  Release 6.8.0 added the three arguments and fills them in from GitHub on every read. They forced replacement and
  were not computed, so leaving them out counted as a change. The fix makes them computed.
repro:
  steps:
    - Fork a repository into the organization and import it as `github_repository.tools`.
    - Plan with provider 6.8.3.
  expected: No replacement.
  actual: The repository must be replaced.
  basis: derived
  validatedWith: 5.45.0
workarounds:
  - summary: >-
      Ignore the three arguments. This is safer than writing them out, which was reported to force replacement too.
    risk: >-
      Low. A later edit to those arguments does nothing. Check that the next plan no longer replaces the repository.
    snippet: |
      lifecycle {
        ignore_changes = [fork, source_owner, source_repo]
      }
resolution: fixed
versions:
  - event: introduced
    version: 6.8.0
    evidence: source
  - event: fixed
    version: 6.9.0
    evidence: source
    url: https://github.com/integrations/terraform-provider-github/pull/2959
upstream:
  issue: https://github.com/integrations/terraform-provider-github/issues/2954
  pullRequest: 2959
  commit: 9b08c04f09164cd7ce23a38dfc535af0c701d26f
  inferred: true
evidence: source
notes: >-
  The schema and the read were compared on every release from 6.6.0. The report is about adding `fork = true`. That
  probably forces replacement because the read is skipped while the ETag is unchanged, so state has no value yet.
signatures:
  - because: the arguments that describe a fork go to null and force replacement
    confidence: high
    when:
      change:
        has:
          any:
            - { path: fork, before: true, after: null, forces: true }
            - { path: [source_owner, source_repo], before: { not: { is: empty } }, after: null, forces: true }
    matches: [replaced.txt]
    lookalikes: [other-source.txt]
  - because: "`fork` is set on an existing repository and forces replacement"
    confidence: low
    when:
      change:
        has: { path: fork, before: null, after: true, forces: true }
    matches: [declared.txt]
    lookalikes: [other-source.txt]
