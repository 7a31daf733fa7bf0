format: 1
id: aws-s3-bucket-object-lock-replaced
title: Turning on object_lock_enabled replaces an existing bucket
provider: hashicorp/aws
resourceTypes: [aws_s3_bucket]
attributes: [object_lock_enabled]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  You set `object_lock_enabled = true` on a bucket that exists, and the plan destroys it. S3 has been able to
  turn on Object Lock for an existing bucket since November 2023. With `force_destroy`, the apply deletes
  every object.
rootCause: >-
  The argument was made to force replacement when Object Lock could only be chosen for a new bucket, and
  stayed so after S3 lifted that limit.
repro:
  steps:
    - Apply the configuration.
    - Set `object_lock_enabled` to `true`, and plan.
  expected: Object Lock is turned on in place.
  actual: The bucket must be replaced.
  basis: run
workarounds:
  - summary: >-
      Remove `object_lock_enabled` from the bucket, and turn on Object Lock with its own resource. Versioning
      must be enabled first.
    risk: >-
      Object Lock cannot be turned off again, and versioning can then no longer be suspended. Leave the
      argument out and do not set it to `false`, which would force replacement once the lock is on.
    snippet: |
      resource "aws_s3_bucket_object_lock_configuration" "this" {
        bucket = "<your bucket>"
      }
    from: 4.30.0
resolution: fixed
versions:
  - event: seen
    version: 5.39.1
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/36529
  - event: seen
    version: 6.46.0
    evidence: changelog
  - event: fixed
    version: 6.63.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/36530
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/36529
  pullRequest: 36530
evidence: source
notes: >-
  The source of 4.67.0 and 5.45.0 has the argument as optional, computed and forcing replacement. Releases
  from before S3 allowed the change plan the same. The fix is taken from the release notes and was not run.
signatures:
  - because: '`object_lock_enabled` goes from false to true and forces replacement'
    when:
      change:
        has: { path: object_lock_enabled, before: false, after: true, forces: true }
    confidence: high
    matches: [replaced.txt]
    lookalikes: [turned-off.txt]
