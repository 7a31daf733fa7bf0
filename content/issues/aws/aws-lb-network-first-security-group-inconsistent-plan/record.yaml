format: 1
id: aws-lb-network-first-security-group-inconsistent-plan
title: Network load balancer fails with "changed the planned action from Update to DeleteThenCreate"
provider: hashicorp/aws
resourceTypes: [aws_lb, aws_alb]
attributes: [security_groups]
symptom: apply-error
severity: blocks-apply
defectClass: inconsistent-plan
summary: >-
  You give a network load balancer its first security group, and the group is created in the same run. The plan shows
  an update, and the apply fails with several "inconsistent final plan" errors. The next plan replaces the load balancer.
rootCause: >-
  A network load balancer that was created without security groups must be replaced to get one. While the ids are unknown
  the provider sees no new groups, so it only asks for the replacement during apply, when it is too late to change the
  action.
repro:
  steps:
  - Apply the configuration.
  - Declare a security group, put its id in `security_groups`, and apply.
  expected: The plan shows that the load balancer must be replaced.
  actual: It shows an update, and the apply fails.
  basis: derived
  validatedWith: 6.46.0
workarounds:
- summary: Plan again now that the group exists, and apply the replacement when you can afford it.
  risk: >-
    The load balancer is destroyed and created again, with a new DNS name, and traffic stops meanwhile. To avoid that,
    build a second load balancer and move traffic to it.
  destructive: true
resolution: fixed
versions:
- event: introduced
  version: 5.13.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/32987
- event: fixed
  version: 6.47.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/46695
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/41880
  duplicates:
  - https://github.com/hashicorp/terraform-provider-aws/issues/43703
  pullRequest: 46695
evidence: source
notes: >-
  The test that forces replacement first appears in the source of 5.13.0. Unknown subnets can give the same error, so
  the signature is not certain. The fix is taken from the release notes and was not run.
signatures:
- because: a load balancer that was planned as an update turns into a replacement during apply
  when:
    error:
      says: changed the planned action from Update to
  confidence: medium
  matches: [action-changed.txt]
  lookalikes: [access-logs.txt]
