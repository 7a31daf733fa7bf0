format: 1
id: aws-identity-empty-account-id
title: Refresh fails because the new identity has an empty account_id
provider: hashicorp/aws
resourceTypes: ["aws_*"]
symptom: apply-error
severity: blocks-apply
defectClass: state-mismatch
summary: >-
  With no upgrade involved, resources such as `aws_vpc` and the S3 bucket settings fail to refresh with "Unexpected
  Identity Change". The stored identity has your account id and the new one has an empty string, which is the
  reverse of the null-identity bugs.
rootCause: >-
  A resource's identity holds the account id that the provider learnt when it started. With
  `skip_requesting_account_id` and `skip_credentials_validation` it learns none, and returns an empty id for a resource
  that was stored with a real one. The plugin SDK refuses any identity that differs from the stored one.
repro:
  steps:
    - Apply the configuration, with Terraform 1.12 or later.
    - Set `skip_lookups` to true, and plan with the same provider version.
  expected: No changes.
  actual: The read is refused, with `account_id` empty in the new identity.
  basis: run
  validatedWith: 6.46.0
workarounds:
  - summary: >-
      Take `skip_requesting_account_id` and `skip_credentials_validation` out of the provider block, so that every run
      learns the account as the one that wrote the state did.
    risk: >-
      The provider then calls STS when it starts, which must be reachable. A resource that was created while they were
      set may fail in the same way, with the two ids swapped.
resolution: open
versions:
  - event: seen
    version: 6.27.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/45743
  - event: seen
    version: 6.46.0
    evidence: report
    note: Reproduced with Terraform 1.15.5 against moto 5.1.22.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/45743
evidence: thread
notes: >-
  With `skip_requesting_account_id` alone, 6.46.0 planned no changes, since checking the credentials also gives the
  account. Only the opening of the report was read, so its author may have lost the account id in another way.
signatures:
  - because: the identity that the provider returned has an empty `account_id`
    when:
      any:
        - error: { says: 'New Identity:*"account_id":tftypes.String<"">' }
        - error: { says: 'New Identity:*"account_id":cty.StringVal("")' }
    confidence: high
    distinctive: true
    matches: [empty-account.txt]
    lookalikes: [denied.txt]
