format: 1
id: aws-tags-all-unknown-tag-inconsistent-plan
title: Apply fails on tags_all when a tag's value is not known at plan time
provider: hashicorp/aws
resourceTypes: ["aws_*"]
attributes: [tags, tags_all]
symptom: apply-error
severity: blocks-apply
defectClass: inconsistent-plan
summary: >-
  With a 3.x or 4.x provider, a resource whose `tags` hold a value that is only known during apply, such as
  another resource's id or `timestamp()`, stops the apply with "Provider produced inconsistent final plan" and
  a new element in `.tags_all`. Most reports also use `default_tags`.
rootCause: >-
  One unknown value makes the provider see no resource tags at all. It then plans `tags_all` as the default
  tags alone, and as final. During apply the real tags join them, and Terraform refuses a map that has gained
  keys since the plan.
repro:
  steps:
    - Apply the configuration to an empty state.
  expected: The topic is created with both tags.
  actual: >-
    The plan shows `tags` as unknown and `tags_all` with only `Team`. The apply fails because `Build` has
    appeared.
  basis: run
  validatedWith: 4.67.0
workarounds:
  - summary: Plan and apply again, if the tag comes from a resource that the failed run has now created.
    risk: >-
      It does not help with `timestamp()` or `uuid()`, which are unknown in every plan. Read the second plan,
      since the first apply stopped part of the way.
  - summary: Drop `default_tags` and merge the shared tags into each resource.
    risk: Any resource that you miss, including those inside modules, loses the shared tags.
    snippet: |
      tags = merge({ "<default tag>" = "<its value>" }, { "<own tag>" = "<its value>" })
resolution: fixed
versions:
  - event: seen
    version: 3.50.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/19583
  - event: seen
    version: 4.67.0
    evidence: source
    note: An offline plan with this release shows `tags` unknown and `tags_all` known.
  - event: fixed
    version: 5.0.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/30793
    note: >-
      Prefer 5.15.0 or later, which corrects how tags with unknown values are updated. Before 5.1.0, a null tag can
      crash the provider, and on 5.6.0 a change of tags replaces the resource.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/19583
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/21821
    - https://github.com/hashicorp/terraform-provider-aws/issues/28474
    - https://github.com/hashicorp/terraform-provider-aws/issues/22943
  pullRequest: 30793
  inferred: true
evidence: changelog
notes: >-
  The 5.0.0 notes say that computed tags are now allowed on resources; the link to this thread rests on that
  subject. The same error has been reported on 5.97.0 and 6.4.0, which is a separate record, so a version of
  5.0.0 or later does not rule it out.
signatures:
  - because: the final plan is rejected over `tags_all`
    when:
      error: { says: invalid new value for .tags_all }
    confidence: high
    distinctive: true
    matches: [appeared.txt]
    lookalikes: [bad-tag.txt]
  - because: "`tags` is unknown while `tags_all` is planned as if it were final"
    when:
      change:
        action: create
        has: { all: [{ path: tags, after: { is: unknown } }, { path: "tags_all.*", after: { is: set } }] }
    confidence: low
    matches: [planned.txt]
    lookalikes: [bad-tag.txt]
