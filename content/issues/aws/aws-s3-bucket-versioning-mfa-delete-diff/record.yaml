format: 1
id: aws-s3-bucket-versioning-mfa-delete-diff
title: Unversioned bucket adds mfa_delete on every plan
provider: hashicorp/aws
resourceTypes: [aws_s3_bucket_versioning]
attributes: [versioning_configuration.mfa_delete]
symptom: perpetual-diff
severity: blocks-apply
defectClass: never-read-back
summary: >-
  With `status = "Disabled"` and `mfa_delete = "Disabled"`, every plan adds `mfa_delete` again, and applying that plan
  fails with `MalformedXML`. It is common with modules that always pass both.
rootCause: >-
  S3 reports nothing about MFA delete for a bucket that was never versioned. The provider stores that as an empty value,
  which differs from `Disabled`.
repro:
  steps:
  - Apply the configuration.
  - Plan again.
  expected: No changes.
  actual: '`mfa_delete` is added again.'
  basis: run
workarounds:
- summary: Leave `mfa_delete` out, or set it to null, while `status` is `Disabled`.
  risk: None. An unversioned bucket cannot have MFA delete.
resolution: fixed
versions:
- event: seen
  version: 4.31.0
  evidence: thread
  url: https://github.com/hashicorp/terraform-provider-aws/issues/26879
- event: seen
  version: 5.45.0
  evidence: source
- event: fixed
  version: 6.48.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/48161
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/47566
  duplicates:
  - https://github.com/hashicorp/terraform-provider-aws/issues/26879
  pullRequest: 48161
evidence: source
notes: >-
  The read and the update were checked in the source of 5.45.0. The failed apply is from the reports. The fix calls this
  a regression of 6.0.0, but the same plan and error were reported on 4.31.0. The fix is taken from the release notes
  and was not run.
signatures:
- because: '`mfa_delete` is added as `Disabled` while the status stays as it is'
  when:
    change:
      action: update
      only: [versioning_configuration.mfa_delete]
      has: { path: versioning_configuration.mfa_delete, before: { is: empty }, after: Disabled }
  confidence: medium
  matches: [added-again.txt]
  lookalikes: [enabled.txt]
