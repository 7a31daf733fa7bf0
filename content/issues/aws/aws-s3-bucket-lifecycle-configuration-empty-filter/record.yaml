format: 1
id: aws-s3-bucket-lifecycle-configuration-empty-filter
title: Lifecycle rule with an empty filter fails with "block count changed from 1 to 0"
provider: hashicorp/aws
resourceTypes: [aws_s3_bucket_lifecycle_configuration]
attributes: [rule.filter, rule.filter.prefix]
symptom: upgrade-regression
severity: blocks-apply
defectClass: inconsistent-result
summary: >-
  On 5.86.0, applying a rule that has `filter {}` or `prefix = ""` in its filter ends in "Provider produced
  inconsistent result after apply". The rule has been sent to S3 by then, but the run stops.
rootCause: >-
  5.86.0 moved this resource to the Plugin Framework, where Terraform holds a provider to its plan exactly. An empty
  filter came back from S3 as no filter at all, so a planned block was missing from the result.
repro:
  steps:
    - Apply the configuration with 5.85.0.
    - Upgrade to 5.86.0, change the rule's `id`, and apply.
  expected: The rule is updated.
  actual: The apply fails, saying that the block count of `.rule[0].filter` changed from 1 to 0.
  basis: reported
  validatedWith: 5.86.0
workarounds:
  - summary: Stay on 5.85.0.
    risk: >-
      Once 5.86.0 has written the resource to state, 5.85.0 may refuse to read it. You would then have to remove it
      from state and import it again.
    from: 5.86.0
    before: 5.86.1
resolution: fixed
versions:
  - event: introduced
    version: 5.86.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/pull/41159
  - event: fixed
    version: 5.86.1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-aws/pull/41296
    note: Inferred from the build; see the notes.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/41268
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/41278
    - https://github.com/hashicorp/terraform-provider-aws/issues/41310
  pullRequest: 41296
evidence: thread
notes: >-
  The fix closes the first two threads, though its changelog entry names only an empty `prefix` on the rule.
  Its release is inferred, since the notes of 5.86.1 were not seen: that build
  has new code for empty filters and a reworked state upgrade, which 5.86.0 lacks. Against moto 5.1.22, which
  answers with a bare empty filter, 5.86.1, 5.89.0 and 5.90.0 still gave the error, and 5.100.0 did not. A user of S3 itself
  reports only a warning from 5.90.0 (issue 42714). If the error stays, or you use another store than S3, move to 5.100.0. Other
  inconsistent results on this resource were reported through spring 2025 (issues 41603 and 42086). A change of
  `transition_default_minimum_object_size` in the same plan is a separate change of default.
signatures:
  - because: a rule's `filter` block is gone from the result of the apply
    when:
      error: { says: ".rule[*].filter: block count changed from 1 to 0" }
    confidence: high
    distinctive: true
    matches: [vanished.txt]
    lookalikes: [malformed.txt]
  - because: the result of the apply differs from the plan inside a rule's `filter`
    when:
      error: { says: "unexpected new value: .rule[*].filter" }
    confidence: medium
    matches: [vanished.txt]
    lookalikes: [malformed.txt]
  - because: >-
      the result is inconsistent, or the plan has the changes that came with 5.86.0 and often precede the error
    when:
      any:
        - error: { says: inconsistent result after apply }
        - change: { has: { path: rule.filter.object_size_greater_than, after: { is: unknown } } }
        - change: { has: { path: rule.filter, action: add } }
        - change: { has: { path: transition_default_minimum_object_size, before: varies_by_storage_class } }
    confidence: low
    matches: [vanished.txt]
    lookalikes: [malformed.txt]
