format: 1
id: aws-identity-null-after-failed-update
title: >-
  An update without a refresh stores a null identity, and every later plan fails with "Unexpected Identity Change"
provider: hashicorp/aws
resourceTypes: ["aws_*"]
symptom: apply-error
severity: blocks-apply
defectClass: state-mismatch
summary: >-
  You upgrade to a release that adds resource identity to a type, and the first apply skips refresh and updates such a
  resource, whether that succeeds or fails. From then on the resource cannot be refreshed, and every field of "Current
  Identity" in the error is null. 6.14.1 reads such a state as it is. Resources built on the Plugin Framework got a fix
  of their own, in 6.16.0.
rootCause: >-
  The provider set the identity on create and read but not on update. An update with no read before it
  therefore saved an identity of nulls. The next read fills it in, and the plugin SDK rejects that as a
  change.
repro:
  steps:
    - Apply the configuration with 5.100.0 and Terraform 1.12 or later.
    - Upgrade to 6.13.0, misspell `Allow` so that IAM rejects the policy, and apply with `-refresh=false`.
    - Restore the policy, and plan.
  expected: The plan succeeds.
  actual: The refresh fails with "Unexpected Identity Change".
  basis: run
  validatedWith: 6.46.0
workarounds:
  - summary: >-
      Pull the state, delete the `identity` object of the affected instance, raise `serial` and push it back.
    risk: >-
      A slip in a state file can orphan resources. Keep a copy, and make sure that nobody else runs meanwhile.
  - summary: Restore the state from before that apply, and refresh before the next one.
    risk: Terraform forgets whatever that apply did create or change, and you must import it.
resolution: fixed
versions:
  - event: seen
    version: 6.13.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/44330
  - event: fixed
    version: 6.14.1
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/44375
    note: For Plugin Framework resources, 6.16.0.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/44330
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/44295
    - https://github.com/hashicorp/terraform-provider-aws/issues/43810
  pullRequest: 44375
evidence: changelog
notes: >-
  Both workarounds are a maintainer's, from the thread. The notes of 6.14.1 and 6.16.0 were checked. The
  duplicates are grouped by their identical error. Against moto 5.1.22, an update that succeeded on 6.13.0 left the
  same error on 6.13.0 and 6.14.0, and 6.14.1 planned that state with no changes. A refresh before the update prevented it.
  The one Framework type that was tried, `aws_vpc_security_group_ingress_rule`, stayed clean from 6.13.0 to 6.16.0.
signatures:
  - because: >-
      the stored identity has a null `account_id` or `arn`, and the provider's answer is refused as a change
    when:
      any:
        - error: { says: [different identity, '"account_id":cty.NullVal'] }
        - error: { says: [different identity, '"arn":cty.NullVal'] }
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
