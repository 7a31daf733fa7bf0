format: 1
id: aws-tags-all-forces-replacement
title: Changing a tag replaces the resource on 5.6.0
provider: hashicorp/aws
resourceTypes: ["aws_*"]
attributes: [tags_all]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  On 5.6.0, a change to `tags` or to the provider's `default_tags` plans to replace nearly any tagged resource,
  databases and buckets among them, with `tags_all` as the reason.
rootCause: >-
  To save memory, 5.6.0 gave resource types one shared definition of `tags_all`. The spot instance request marks its
  arguments as forcing replacement, and so marked that definition for all of them.
repro:
  steps:
    - Apply the configuration with provider 5.6.0.
    - Change the tag's value, and plan.
  expected: The tag is updated in place.
  actual: The VPC must be replaced.
  basis: derived
workarounds:
  - summary: Do not apply the plan. Leave the tags as they were until you have upgraded.
    risk: The tag change waits. A plan that was saved on 5.6.0 still replaces, so make a new one.
resolution: fixed
versions:
  - event: introduced
    version: 5.6.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-aws/commit/ead2e7d2754b8d9f6f0eca5b5d5f58d22aad6321
  - event: fixed
    version: 5.6.1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-aws/pull/32297
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/32296
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/32295
  pullRequest: 32297
  inferred: true
evidence: source
notes: >-
  The shared definition and the spot request's schema were read before and after the fix, which is matched to the
  thread by its subject. The example is derived from them. A few types replace on a change of tags in every release, so
  the signature is certain only for types that were checked.
signatures:
  - because: "`tags_all` forces replacement of a type whose tags can be changed in place"
    confidence: high
    when:
      change:
        type: [aws_db_instance, aws_instance, aws_lb, aws_s3_bucket, aws_vpc]
        has: { path: tags_all, forces: true }
    matches: [replaced.txt]
    lookalikes: [new-range.txt]
  - because: "`tags_all` forces replacement, and `tags` does not"
    confidence: low
    when:
      change:
        has:
          all:
            - { path: tags_all, forces: true }
            - { none: [{ path: tags, forces: true }] }
    matches: [replaced.txt]
    lookalikes: [new-range.txt]
