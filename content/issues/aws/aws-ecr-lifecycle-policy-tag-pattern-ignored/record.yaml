format: 1
id: aws-ecr-lifecycle-policy-tag-pattern-ignored
title: Editing tagPatternList in a repository's lifecycle policy does nothing
provider: hashicorp/aws
resourceTypes: [aws_ecr_lifecycle_policy]
attributes: [policy]
symptom: ignored-change
severity: destroys-data
defectClass: update-never-lands
summary: >-
  If only the `tagPatternList` of a rule changes, the plan is empty. The repository goes on expiring images by
  the old patterns, including any that you meant to keep.
rootCause: >-
  The provider compares policies by parsing them into a structure that had no field for `tagPatternList`, so
  two policies that differ only there were taken as equal.
repro:
  steps:
    - Apply the configuration.
    - Change the pattern, and plan.
  expected: The policy is replaced.
  actual: No changes.
  basis: run
workarounds:
  - summary: Change the rule's `description` in the same edit, or apply with `-replace` on the policy.
    risk: The policy is deleted and written again. No images are deleted by that.
    destructive: true
resolution: fixed
versions:
  - event: seen
    version: 4.0.0
    evidence: source
  - event: fixed
    version: 5.44.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-aws/pull/35231
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/35231
  pullRequest: 35231
  commit: e551dea3674bebf44549f66bd64a10609d6662c7
evidence: source
notes: >-
  The field is missing in 4.0.0 and 5.43.0, and present in 5.44.0. An empty plan cannot show the fault, so the
  signature is low.
signatures:
  - because: a lifecycle policy is planned with no changes
    when:
      all:
        - noChanges: true
        - resource:
            did: refresh
    confidence: low
    matches: [no-changes.txt]
    lookalikes: [new-count.txt]
