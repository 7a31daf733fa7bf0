format: 1
id: aws-lb-network-unknown-security-group-replaced
title: Network load balancer is replaced when it gets a security group made in the same run
provider: hashicorp/aws
resourceTypes: [aws_lb, aws_alb]
attributes: [security_groups]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  A network load balancer already has a security group. You add or swap one whose id is not known until apply,
  and the plan replaces the load balancer. Its DNS name and addresses would change.
rootCause: >-
  Removing the last security group does need a new load balancer, and the provider tests for that by counting
  the new groups. A set with an unknown member counts as empty.
repro:
  steps:
    - Apply the configuration.
    - Declare a second security group, add its id to `security_groups`, and plan.
  expected: The groups are changed in place.
  actual: The load balancer must be replaced.
  basis: run
workarounds:
  - summary: >-
      Create the new group first, with `terraform apply -target`, and then plan again. With its id known, the
      change is made in place.
    risk: >-
      It takes two applies. If the old group is being replaced, keep it under its old name until the load
      balancer has the new one.
resolution: fixed
versions:
  - event: introduced
    version: 5.13.0
    evidence: source
  - event: fixed
    version: 5.31.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-aws/pull/33205
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/33813
  pullRequest: 33205
  commit: 4f230ce79e8b8be23071e9721201c0803cb2d97d
  inferred: true
evidence: source
notes: >-
  The test is in the source of 5.13.0 and 5.30.0, and not of 5.12.0. The fix skips it for unknown values. A
  load balancer with no groups does need replacing to get its first.
signatures:
  - because: '`security_groups` goes from existing groups to unknown and forces replacement'
    when:
      change:
        has: { path: security_groups, before: { not: { is: empty } }, after: { is: unknown }, forces: true }
    confidence: high
    matches: [replaced.txt]
    lookalikes: [first-group.txt]
