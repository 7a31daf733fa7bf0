format: 1
id: aws-identity-change-after-6-0
title: Refresh fails with "Unexpected Identity Change" on 6.1.0 after state was touched by 6.0.0
provider: hashicorp/aws
resourceTypes: ["aws_*"]
symptom: upgrade-regression
severity: blocks-apply
defectClass: state-mismatch
summary: >-
  On 6.1.0, every plan fails for resources such as `aws_iam_role` and `aws_s3_bucket` that an earlier release
  created and 6.0.0 refreshed. The error shows a current identity full of nulls and a new one with the real
  account and name. Reports are from Terraform 1.12, the first to store identities.
rootCause: >-
  6.0.0 began to store a resource identity, and for resources that it had not created itself stored it with
  null values. 6.1.0 returned the right values, and the plugin SDK treats any difference from the stored
  identity as a fault. 6.1.0 was withdrawn from the registry.
repro:
  steps:
    - Apply the configuration with provider 5.100.0 and Terraform 1.12 or later.
    - Upgrade to 6.0.0, and apply again. Nothing changes but the state.
    - Upgrade to 6.1.0, and plan.
  expected: No changes.
  actual: The refresh of the role fails with "Unexpected Identity Change".
  basis: run
  validatedWith: 6.46.0
resolution: fixed
versions:
  - event: introduced
    version: 6.0.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/pull/43221
    note: This release writes the faulty identity; the error shows once 6.1.0 reads it.
  - event: seen
    version: 6.1.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/43199
  - event: fixed
    version: 6.2.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/43221
    note: >-
      This release also changes the `id` of `aws_s3_object` and `aws_s3_bucket_object` from the key to `bucket/key`.
      Where you use that `id` as the key, refer to `key` instead before you apply.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/43199
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/43213
  pullRequest: 43221
  inferred: true
evidence: changelog
notes: >-
  The fix names the announcement of the withdrawal, not the report; they agree in error and versions. An update
  without a refresh on later releases leaves the same error behind, and has a record of its own. Only the provider
  version tells the two apart.
signatures:
  - because: a refresh is rejected because the stored identity has a null `account_id` or `arn`
    when:
      any:
        - error: { says: [During the read operation, '"account_id":cty.NullVal'] }
        - error: { says: [During the read operation, '"arn":cty.NullVal'] }
    confidence: high
    distinctive: true
    matches: [null-identity.txt]
    lookalikes: [denied.txt]
  - because: an AWS resource is refused for an identity change
    when:
      error: { says: Unexpected Identity Change, without: ['String<"">', 'StringVal("")'] }
    confidence: medium
    matches: [null-identity.txt]
    lookalikes: [denied.txt]
