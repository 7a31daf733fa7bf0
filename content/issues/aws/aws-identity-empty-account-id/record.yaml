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
rootCause: null
repro:
  steps:
    - Apply the configuration.
    - Run again with the same provider version. What must differ between the two runs is not known.
  expected: No changes.
  actual: The read is refused, with `account_id` empty in the new identity.
  basis: reported
  validatedWith: 6.46.0
resolution: open
versions:
  - event: seen
    version: 6.27.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/45743
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/45743
evidence: thread
notes: >-
  This rests on one report, and only its opening was read. An empty id suggests that the provider did not learn its
  account in that run, so check whether `skip_requesting_account_id` or the credentials differ from the run that
  wrote the state. That is an inference.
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
