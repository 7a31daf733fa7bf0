format: 1
id: aws-default-tags-repeated-update
title: A tag that is also in default_tags is added again on every plan
provider: hashicorp/aws
resourceTypes: ["aws_*"]
attributes: [tags, tags_all]
symptom: perpetual-diff
severity: noise
defectClass: provider-defaults
summary: >-
  Before 5.0.0, a resource that repeats one of the provider's `default_tags`, with the same value, is updated
  in place on every plan. The plan adds the tag to `tags` while `tags_all` stays as it is.
rootCause: >-
  AWS returns one set of tags. The provider works out `tags` by taking away those that equal a default, so the
  repeated tag never reaches state, and the configuration always seems to add it.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: The VPC is updated in place to add `Environment` to `tags`.
  basis: run
  validatedWith: 4.67.0
workarounds:
  - summary: Remove the repeated tag from the resource and let `default_tags` supply it.
    risk: >-
      The tag stays on the resource in AWS, but expressions that read it from `tags` must read `tags_all`.
resolution: fixed
versions:
  - event: seen
    version: 4.67.0
    evidence: source
    note: An offline plan with this release, on state without the repeated tag, shows the update.
  - event: fixed
    version: 5.0.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/30793
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/18311
  pullRequest: 30793
evidence: changelog
notes: >-
  The 5.0.0 notes allow duplicate keys and empty values across `default_tags` and `tags`, and a maintainer
  could not reproduce the diff afterwards. Values in `default_tags` must still be known at plan time. The
  thread's opening plan was not seen.
signatures:
  - because: a tag is added to `tags` but `tags_all` does not change, so AWS may have it already
    when:
      change:
        action: update
        only: [tags]
        has: { all: [{ path: "tags.*", action: add }, { none: [{ path: tags_all }] }] }
    confidence: low
    matches: [repeated.txt]
    lookalikes: [new-tag.txt]
  - because: "`tags_all` becomes unknown in an update that changes nothing but tags"
    when:
      change:
        action: update
        only: [tags, tags_all]
        has:
          all:
            - { path: tags_all, after: { is: unknown } }
            - none: [{ path: [tags, "tags.*"], after: { is: unknown } }]
    confidence: low
    matches: [unknown.txt]
    lookalikes: [new-tag.txt]
  - because: the provider refuses resource tags that equal its default tags
    when:
      error: { says: '"tags" are identical to those in the "default_tags"' }
    confidence: high
    distinctive: true
    matches: [identical.txt]
    lookalikes: [new-tag.txt]
  - because: "`tags_all` gains a tag and nothing else changes"
    confidence: low
    when:
      change: { action: update, only: [tags_all], has: { path: "tags_all.*", action: add } }
    matches: [defaults-only.txt]
    lookalikes: [new-tag.txt]
