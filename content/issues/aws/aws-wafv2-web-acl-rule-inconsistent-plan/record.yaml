format: 1
id: aws-wafv2-web-acl-rule-inconsistent-plan
title: Web ACL update fails with an inconsistent final plan for rule
provider: hashicorp/aws
resourceTypes: [aws_wafv2_web_acl]
attributes: [rule]
symptom: apply-error
severity: blocks-apply
defectClass: inconsistent-plan
summary: >-
  Changing a web ACL that has rules, even only its tags or description, fails with "Provider produced inconsistent
  final plan". The error says that a planned element of `.rule` does not correlate with any actual one, and runs to
  thousands of lines of `cty` values. Most reports are from Terraform 1.3 or older.
rootCause: null
repro:
  steps:
    - Apply the configuration with Terraform 1.3.
    - Change the description, and apply.
  expected: The description is updated.
  actual: The apply fails on `.rule`. Reports mostly have several rules, and one may not be enough.
  basis: reported
  validatedWith: 6.46.0
workarounds:
  - summary: >-
      Move to a newer Terraform, not only a newer provider. The maintainers name Terraform 1.4.2 with provider
      4.67.0 as the least, and prefer 1.5.3 with 5.8.0.
    risk: Everyone who shares the state needs the newer Terraform too.
resolution: open
versions:
  - event: seen
    version: 3.74.3
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/23390
  - event: seen
    version: 4.64.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/30858
  - event: seen
    version: 5.34.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/35567
    note: Fails with Terraform 1.2.9 and works with 1.7.1.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/23390
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/23423
    - https://github.com/hashicorp/terraform-provider-aws/issues/23936
    - https://github.com/hashicorp/terraform-provider-aws/issues/23992
    - https://github.com/hashicorp/terraform-provider-aws/issues/24386
    - https://github.com/hashicorp/terraform-provider-aws/issues/27175
    - https://github.com/hashicorp/terraform-provider-aws/issues/27273
    - https://github.com/hashicorp/terraform-provider-aws/issues/27479
    - https://github.com/hashicorp/terraform-provider-aws/issues/28191
    - https://github.com/hashicorp/terraform-provider-aws/issues/28672
    - https://github.com/hashicorp/terraform-provider-aws/issues/29012
    - https://github.com/hashicorp/terraform-provider-aws/issues/29304
    - https://github.com/hashicorp/terraform-provider-aws/issues/30858
    - https://github.com/hashicorp/terraform-provider-aws/issues/28824
    - https://github.com/hashicorp/terraform-provider-aws/issues/35567
evidence: thread
notes: >-
  The threads are closed, but no provider release can be named as the fix, since users cured it by upgrading
  Terraform alone. The same error was reported again in 2025 (issue 43861), and whether that has the same cause is
  not known.
signatures:
  - because: the final plan of a web ACL is rejected over `rule`
    when:
      any:
        - error: { says: invalid new value for .rule }
        - error: { says: does not correlate with any element in actual }
    confidence: high
    matches: [no-correlation.txt]
    lookalikes: [invalid-rule.txt]
  - because: the error prints a web ACL rule as `cty` values
    when:
      any:
        - error: { says: [planned set element, custom_request_handling] }
        - error: { says: [sampled_requests_enabled, does not correlate with any element] }
    confidence: medium
    distinctive: true
    matches: [no-correlation.txt]
    lookalikes: [invalid-rule.txt]
  - because: the final plan of a web ACL is inconsistent
    when:
      error: { says: inconsistent final plan }
    confidence: low
    matches: [no-correlation.txt]
    lookalikes: [invalid-rule.txt]
