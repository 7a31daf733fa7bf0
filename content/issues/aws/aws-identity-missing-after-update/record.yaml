format: 1
id: aws-identity-missing-after-update
title: Apply fails with "Missing Resource Identity After Update" on 6.14.0
provider: hashicorp/aws
resourceTypes: ["aws_*"]
symptom: upgrade-regression
severity: blocks-apply
defectClass: state-mismatch
summary: >-
  On 6.14.0, updates of existing resources such as `aws_s3_object` and `aws_lambda_function` end in this error. The
  change may already have been made in AWS, and whatever depends on it is left undone. Resources built on the Plugin
  Framework needed a second fix, in 6.16.0.
rootCause: >-
  The provider did not set a resource's identity during update, so one with no identity in state ended the update
  with nulls. 6.14.0 bundled a plugin SDK that refuses an all-null identity.
repro:
  steps:
    - Apply the configuration with 5.100.0.
    - Upgrade to 6.14.0, change `content`, and apply with `-refresh=false`.
  expected: The object is updated.
  actual: The object is uploaded, and then the apply fails.
  basis: run
  validatedWith: 6.46.0
workarounds:
  - summary: Go back to 6.13.0, and apply again to finish the run.
    risk: >-
      On 6.13.0 an update without a refresh can store a null identity and block later plans, so keep
      refresh on.
    from: 6.14.0
    before: 6.16.0
resolution: fixed
versions:
  - event: introduced
    version: 6.14.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/releases/tag/v6.14.1
  - event: fixed
    version: 6.14.1
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/44375
    note: For Plugin Framework resources, 6.16.0.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/44366
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/44376
    - https://github.com/hashicorp/terraform-provider-aws/issues/44361
  pullRequest: 44375
evidence: changelog
notes: >-
  The 6.14.1 notes link the issue, and the pull request explains the cause. One report is from Terraform 1.5, so an
  older Terraform is no protection. The same words on an `awscc_` resource come from another provider.
signatures:
  - because: an update of an AWS resource returned no identity
    when:
      any:
        - error: { says: Missing Resource Identity After Update }
        - error: { says: [returned no resource identity, in the resource update] }
    confidence: high
    matches: [missing.txt]
    lookalikes: [denied.txt]
