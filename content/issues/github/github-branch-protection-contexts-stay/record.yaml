format: 1
id: github-branch-protection-contexts-stay
title: Removing the last required status check from a branch protection has no effect
provider: integrations/github
resourceTypes: [github_branch_protection]
attributes: [required_status_checks.contexts]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  When `contexts` is emptied, the apply succeeds but GitHub still requires the old checks. Every plan removes them
  again, and pull requests wait for checks that may no longer run.
rootCause: >-
  An empty list of contexts was sent as null, which GitHub takes as no change. The fix sends an empty list.
repro:
  steps:
    - Apply with provider 5.14.0.
    - Set `contexts = []`, apply, and plan.
  expected: No changes.
  actual: The context is removed again.
  basis: derived
  validatedWith: 5.45.0
workarounds:
  - summary: After emptying `contexts`, remove the checks from the rule in the repository's settings.
    risk: None. GitHub then agrees with the configuration.
resolution: fixed
versions:
  - event: seen
    version: 4.0.0
    evidence: source
  - event: fixed
    version: 5.15.0
    evidence: source
    url: https://github.com/integrations/terraform-provider-github/pull/1492
upstream:
  issue: https://github.com/integrations/terraform-provider-github/issues/1083
  pullRequest: 1492
  commit: d27da3529b874c5800fdef3c25bde603d1f0d4c2
evidence: source
notes: >-
  The request was compared on every release from 4.0.0. The first plan that removes a check looks the same, so the
  signature is weak.
signatures:
  - because: required checks are removed and none is added, which does nothing if none is left
    confidence: low
    when:
      change:
        action: update
        has:
          all:
            - { path: required_status_checks.contexts, action: remove }
            - none:
                - { path: required_status_checks.contexts, action: add }
    matches: [removed.txt]
    lookalikes: [renamed.txt]
