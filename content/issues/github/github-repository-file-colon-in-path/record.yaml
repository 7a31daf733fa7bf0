format: 1
id: github-repository-file-colon-in-path
title: A repository file with a colon in its path cannot be created or planned
provider: integrations/github
resourceTypes: [github_repository_file]
attributes: [file]
symptom: upgrade-regression
severity: blocks-apply
defectClass: null
summary: >-
  If `file` contains a colon, the plan after an upgrade fails with "unescaped separator in non-final part". Creating
  such a file fails in the same way, after the commit has been made.
rootCause: >-
  The id became the repository, the path and the branch joined by colons, and the path was not escaped. The state
  migration builds the new id too, so it fails for existing files.
repro:
  steps:
    - Apply with provider 6.11.0.
    - Plan with 6.12.1.
  expected: No changes.
  actual: The state cannot be upgraded.
  basis: derived
  validatedWith: 5.45.0
workarounds:
  - summary: Stay on 6.11.0, whose id does not have this limit.
    risk: >-
      Going back fails for other files if their state has already been saved by a later release, and from 6.12 for
      environments and `github_repository_collaborators` too. In an organization that forbids private forks, 6.11.0
      cannot update a private `github_repository`.
    from: 6.11.1
resolution: fixed
versions:
  - event: introduced
    version: 6.11.1
    evidence: source
  - event: fixed
    version: 6.13.0
    evidence: source
    url: https://github.com/integrations/terraform-provider-github/pull/3415
upstream:
  issue: https://github.com/integrations/terraform-provider-github/pull/3415
  pullRequest: 3415
  commit: f494cc6b4992ce6525aabc4a2bbf590c3855418b
evidence: source
notes: >-
  The resource and its migration were read in 6.12.1 and 6.13.0. After a failed create the file is in the repository
  but not in state, so the next attempt needs `overwrite_on_create` or an import.
signatures:
  - because: the file's id cannot be built because its path has a colon
    confidence: high
    when:
      error:
        says: [unescaped separator in non-final part]
    matches: [upgrade.txt, create.txt]
    lookalikes: [exists.txt]
