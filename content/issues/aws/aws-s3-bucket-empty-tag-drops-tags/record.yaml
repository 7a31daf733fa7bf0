format: 1
id: aws-s3-bucket-empty-tag-drops-tags
title: A bucket gets none of its tags when one of them has an empty value
provider: hashicorp/aws
resourceTypes: [aws_s3_bucket]
attributes: [tags, tags_all]
symptom: perpetual-diff
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  With a tag whose value is `""`, a new bucket is created with no tags at all, and a change to the tags of an
  existing bucket can remove the others. The apply succeeds, and the next plan adds the tags again. Policies
  and cost reports that rely on tags miss the bucket meanwhile.
rootCause: >-
  From 5.0.0 an empty value makes the provider plan `tags_all` as unknown. The bucket wrote its tags from
  `tags_all`, which reads as empty while it is unknown.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: The bucket has both tags, and the plan is empty.
  actual: The bucket has no tags, and the plan adds them again.
  basis: run
workarounds:
  - summary: Leave out the tags whose value is empty, here and in `default_tags`. `var.NAME` stands for your tags.
    risk: The bucket will not have those keys.
    snippet: |
      tags = { for key, value in var.NAME : key => value if value != "" }
resolution: fixed
versions:
  - event: introduced
    version: 5.0.0
    evidence: source
  - event: fixed
    version: 5.40.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-aws/pull/35710
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/31941
  pullRequest: 35710
  commit: 8e423857187d914e26c3b0d1c71a4e63d1efa9c7
evidence: source
notes: >-
  The test for empty values is in the source of 5.0.0 and not of 4.67.0. The fix also covers S3 objects, whose
  code was not checked.
signatures:
  - because: a bucket is to get a tag with an empty value, and `tags_all` is unknown
    when:
      change:
        action: update
        has:
          all:
            - { path: tags.*, action: add, after: '' }
            - { path: tags_all, after: { is: unknown } }
    confidence: medium
    matches: [tags-again.txt]
    lookalikes: [new-tag.txt]
