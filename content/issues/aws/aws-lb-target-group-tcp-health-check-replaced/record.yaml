format: 1
id: aws-lb-target-group-tcp-health-check-replaced
title: TCP target group is replaced when its health check changes
provider: hashicorp/aws
resourceTypes: [aws_lb_target_group, aws_alb_target_group]
attributes: [health_check.interval, health_check.protocol, health_check.timeout]
symptom: spurious-replacement
severity: blocks-apply
defectClass: needless-replacement
summary: >-
  Changing the interval, protocol or timeout of a TCP target group's health check replaces the group. That drops its registered
  targets, and the delete fails while a listener uses it.
rootCause: >-
  The provider forced replacement for these three arguments whenever the protocol was TCP. Elastic Load Balancing can
  now change them in place.
repro:
  steps:
  - Apply the configuration.
  - Change `interval` to 10, and plan.
  expected: The health check is changed in place.
  actual: The target group must be replaced.
  basis: derived
  validatedWith: 4.67.0
workarounds:
- summary: >-
    Make the same change with `aws elbv2 modify-target-group` first, so that the plan finds nothing to change.
  risk: The change is made outside Terraform, and must match the configuration exactly.
resolution: fixed
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: fixed
  version: 4.46.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/28018
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/28018
  pullRequest: 28018
  commit: 8117f74100817909d62c920d4ccd87eb2d9eafff
evidence: source
notes: >-
  The three tests are in the source of 4.0.0, and the fix removes them. AWS did once refuse these changes.
signatures:
- because: a health check setting forces replacement
  when:
    change:
      has: { path: [health_check.interval, health_check.protocol, health_check.timeout], forces: true }
  confidence: high
  matches: [replaced.txt]
  lookalikes: [new-port.txt]
