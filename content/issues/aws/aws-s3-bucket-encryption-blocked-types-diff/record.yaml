format: 1
id: aws-s3-bucket-encryption-blocked-types-diff
title: Bucket encryption rule is removed and added again on every plan over blocked_encryption_types
provider: hashicorp/aws
resourceTypes: [aws_s3_bucket_server_side_encryption_configuration]
attributes: [rule, rule.blocked_encryption_types]
symptom: perpetual-diff
severity: noise
defectClass: server-default
summary: >-
  Since April 2026, buckets whose encryption rule does not set `blocked_encryption_types` are updated on every plan.
  The removed rule has `["SSE-C"]` or `["NONE"]`, and the added one an empty list. It starts with no change on your
  side.
rootCause: >-
  S3 began to block customer-provided keys by default and to report the setting on every bucket. The argument was
  optional but not computed, and the rules are a set, so the reported value makes the whole rule differ.
repro:
  steps:
    - Apply the configuration to a new bucket.
    - Plan again.
  expected: No changes.
  actual: The `rule` block is removed and added again.
  basis: reported
  validatedWith: 6.46.0
workarounds:
  - summary: Set `blocked_encryption_types` to the value in the rule that the plan removes.
    risk: >-
      Do not put one value in a shared module without looking. `SSE-C` makes uploads with customer-provided keys
      fail, and `NONE` lifts a block that is in place.
    snippet: |
      blocked_encryption_types = ["<type in your plan>"]
resolution: fixed
versions:
  - event: introduced
    version: 6.22.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-aws/releases/tag/v6.22.0
    note: The release that added the argument; the diff began when S3 changed.
  - event: seen
    version: 6.39.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/47320
  - event: fixed
    version: 6.40.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/47359
    note: >-
      The fix makes `kms_master_key_id` and `bucket_key_enabled` computed as well. Deleting one of them from a rule
      can then plan no change, and the bucket keeps its old key or setting.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/47320
  pullRequest: 47359
  inferred: true
evidence: changelog
notes: >-
  The 6.40.0 notes describe this diff, and the argument is computed in current source. The link to the thread is by
  subject.
signatures:
  - because: >-
      the rule is removed and added again, and differs only in a `blocked_encryption_types` that is not configured
    when:
      change:
        has:
          all:
            - { path: rule, readded: { except: [blocked_encryption_types] } }
            - { path: rule.blocked_encryption_types, before: { oneOf: [SSE-C, NONE] } }
            - none: [{ path: rule.blocked_encryption_types, after: { oneOf: [SSE-C, NONE] } }]
    confidence: high
    distinctive: true
    matches: [churn.txt]
    lookalikes: [blocked.txt]
