format: 1
id: aws-lambda-function-vpc-version-unknown
title: Lambda function in a VPC plans a new version on every run
provider: hashicorp/aws
resourceTypes: [aws_lambda_function]
attributes: [version, qualified_arn, vpc_config]
symptom: perpetual-diff
severity: noise
defectClass: needless-unknown
summary: >-
  From 3.13.0, a function with `publish = true` and a `vpc_config` is updated on every plan, with only `version` and
  `qualified_arn` becoming unknown. Aliases, permissions and anything else that uses the version change with it.
rootCause: >-
  3.13.0 began to plan a new version whenever the function's configuration changes. Its test of `vpc_config`
  reported a change even when the subnets and groups were the same.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: "`version` and `qualified_arn` are known after apply."
  basis: reported
  validatedWith: 6.46.0
workarounds:
  - summary: Stay on 3.12.0.
    risk: >-
      There, a change of configuration alone publishes a version that the plan does not foresee, so aliases follow
      one apply late.
    from: 3.13.0
    before: 3.45.0
resolution: fixed
versions:
  - event: introduced
    version: 3.13.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/15121
  - event: seen
    version: 3.25.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/17385
  - event: fixed
    version: 3.45.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/17610
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/15952
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/17385
  pullRequest: 17610
  inferred: true
evidence: source
notes: >-
  The test covers the whole of `vpc_config` in 3.13.0 and 3.44.0, and only its subnets and groups in 3.45.0; the tie
  to this thread is by subject. The same plan on a later release has another cause. One is `logging_config` with
  JSON logs, fixed in 6.2.0, and issue 41065 on 5.72.1 is unexplained.
signatures:
  - because: a new version is planned although neither code nor configuration changes
    when:
      change:
        action: update
        only: [version, qualified_arn, qualified_invoke_arn]
        has:
          all:
            - { path: [version, qualified_arn], after: { is: unknown } }
            - none: [{ path: [last_modified, source_code_hash, environment, layers, role, vpc_config, kms_key_arn] }]
    confidence: high
    matches: [new-version.txt]
    lookalikes: [new-code.txt]
  - because: a new version of the function is planned, which is this bug if it returns after an apply
    when:
      change:
        action: update
        only: [version, qualified_arn, qualified_invoke_arn, vpc_config]
        has: { path: [version, qualified_arn], after: { is: unknown } }
    confidence: low
    matches: [new-version.txt]
    lookalikes: [more-memory.txt, new-code.txt]
