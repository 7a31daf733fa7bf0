format: 1
id: aws-ecs-service-alarm-rollback-ignored
title: ECS service ignores alarms.rollback and sends the value of enable
provider: hashicorp/aws
resourceTypes: [aws_ecs_service]
attributes: [alarms.rollback]
symptom: ignored-change
severity: silently-wrong
defectClass: bad-request
summary: >-
  With `enable = true` and `rollback = false`, ECS still rolls a deployment back when an alarm fires. Every plan changes
  `rollback` from `true` to `false`, and the apply does not help.
rootCause: The code that builds the request read `enable` for both fields.
repro:
  steps:
  - Apply the configuration.
  - Plan again.
  expected: No changes.
  actual: '`rollback` goes from `true` to `false`.'
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: Set `rollback` with `aws ecs update-service --deployment-configuration`.
  risk: The next apply that changes the `alarms` block sets it wrongly again.
resolution: fixed
versions:
- event: introduced
  version: 4.49.0
  evidence: source
- event: fixed
  version: 5.44.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/36691
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/36691
  pullRequest: 36691
  commit: d17c3216151d78b0f21cdc21211a6327783dca0d
evidence: source
notes: >-
  The block first appears in 4.49.0, already with the fault. The first plan of such an edit looks the same, and its apply
  does nothing either. Before 5.1.0, an apply that changes only `alarms` crashes the provider, which is another bug.
signatures:
- because: '`alarms.rollback` changes while `alarms.enable` does not'
  when:
    change:
      action: update
      has:
        all:
        - { path: alarms.rollback, action: change }
        - none:
          - { path: alarms.enable }
  confidence: medium
  matches: [rollback-again.txt]
  lookalikes: [both-off.txt]
