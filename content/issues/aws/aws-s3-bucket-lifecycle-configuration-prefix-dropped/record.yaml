format: 1
id: aws-s3-bucket-lifecycle-configuration-prefix-dropped
title: Lifecycle rule applies to the whole bucket because its prefix is not sent
provider: hashicorp/aws
resourceTypes: [aws_s3_bucket_lifecycle_configuration]
attributes: [rule.prefix, rule.filter]
symptom: ignored-change
severity: destroys-data
defectClass: update-never-lands
summary: >-
  You give an existing rule the top-level `prefix`, in place of a `filter` block or of nothing. The apply succeeds, but
  S3 gets a rule with no prefix, so an expiration applies to every object in the bucket. Each later plan adds `prefix`
  again.
rootCause: >-
  The provider hides the removal of a `filter` block from the plan, and it stores an empty one for a rule that has none.
  On update that leftover block counts as a filter, and `prefix` is only sent for a rule without one.
repro:
  steps:
  - Apply the configuration.
  - Replace the `filter` block with `prefix = "tmp/"`, and apply.
  - Plan again.
  expected: The rule still covers only `tmp/`, and the plan is empty.
  actual: The rule has no prefix, and the plan adds it again.
  basis: run
workarounds:
- summary: >-
    Put the prefix in a `filter` block, remove the top-level `prefix`, and apply at once. Check the result with `aws s3api
    get-bucket-lifecycle-configuration`.
  risk: Objects that the rule has already expired do not come back, unless versioning kept them.
  snippet: |
    filter {
      prefix = "<your prefix>"
    }
resolution: fixed
versions:
- event: seen
  version: 4.49.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/issues/28770
- event: seen
  version: 5.45.0
  evidence: source
- event: fixed
  version: 5.86.0
  evidence: report
  note: Ran clean with Terraform 1.15.5 against moto 5.1.22.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/35656
  duplicates:
  - https://github.com/hashicorp/terraform-provider-aws/issues/28770
evidence: source
notes: >-
  The code that builds a rule was read in 4.49.0 and 5.45.0, and the suppression of the removed block in 5.45.0. The resource
  was rewritten in 5.86.0, which ends this bug, but has one of its own with an empty filter.
signatures:
- because: an existing lifecycle rule gains the top-level `prefix`, and its `filter` block is not removed
  when:
    change:
      action: update
      has:
        path: rule
        action: change
        has:
          all:
          - { path: prefix, action: add, after: { is: set } }
          - none:
            - { path: filter, action: remove }
  confidence: medium
  matches: [prefix-again.txt]
  lookalikes: [filter-prefix.txt]
