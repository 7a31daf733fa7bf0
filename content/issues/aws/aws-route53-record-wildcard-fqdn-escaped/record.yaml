format: 1
id: aws-route53-record-wildcard-fqdn-escaped
title: A wildcard record's fqdn starts with \052 on 5.83.0
provider: hashicorp/aws
resourceTypes: [aws_route53_record]
attributes: [fqdn]
symptom: upgrade-regression
severity: silently-wrong
defectClass: normalised-value
summary: >-
  On 5.83.0 the `fqdn` of a record such as `*.example.com` becomes `\052.example.com`. Outputs and resources that use
  it change too, and may be replaced or rejected.
rootCause: >-
  5.83.0 began to keep names in the escaped form that Route 53 uses, and did not turn the leading `\052` back into `*`
  for `fqdn`.
repro:
  steps:
  - Apply the configuration with 5.82.2.
  - Upgrade to 5.83.0, and plan.
  expected: No changes.
  actual: The output changes to the escaped name.
  basis: derived
  validatedWith: 5.100.0
workarounds:
- summary: Turn the escape back where you use the attribute.
  risk: None. It does nothing on other releases.
  snippet: |
    value = replace(aws_route53_record.NAME.fqdn, "\\052", "*")
resolution: fixed
versions:
- event: introduced
  version: 5.83.0
  evidence: thread
  url: https://github.com/hashicorp/terraform-provider-aws/issues/40851
- event: fixed
  version: 5.83.1
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/40868
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/40851
  pullRequest: 40868
evidence: source
notes: >-
  In later source, the read takes `fqdn` from the name in Route 53's escaped form, and then turns a leading `\052` back
  into `*`. The fixing pull request shows its test getting the escaped value without that step, and the release notes
  name both releases. The source of 5.83.0 itself was not read.
signatures:
- because: a wildcard name turns into one that starts with `\052`
  when:
    drift:
      has: { path: fqdn, after: { like: \052.* } }
  confidence: high
  matches: [escaped.txt]
  lookalikes: [renamed.txt, renamed-while-escaped.txt]
