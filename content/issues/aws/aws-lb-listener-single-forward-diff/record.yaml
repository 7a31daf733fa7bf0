format: 1
id: aws-lb-listener-single-forward-diff
title: Listener with one target group in a forward block changes on every plan
provider: hashicorp/aws
resourceTypes: [aws_lb_listener, aws_alb_listener]
attributes: [default_action.forward, default_action.target_group_arn]
symptom: perpetual-diff
severity: noise
defectClass: normalised-value
summary: >-
  A `forward` block that names a single target group never settles. Every plan removes `target_group_arn` and adds the
  block again.
rootCause: >-
  For one target group, AWS answers with both the short form and the block. The provider stored only the short form whenever
  it was there, whichever one the configuration used.
repro:
  steps:
  - Apply the configuration.
  - Plan again.
  expected: No changes.
  actual: '`target_group_arn` goes to null and `forward` is added.'
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: Use `target_group_arn` in place of the `forward` block.
  risk: >-
    The short form has no weight and no group stickiness. Stickiness on the target group itself is not affected.
  snippet: |
    default_action {
      type             = "forward"
      target_group_arn = "<your target group's ARN>"
    }
resolution: fixed
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: fixed
  version: 5.36.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/35671
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/20200
  pullRequest: 35671
  commit: 32a681fcfcd8d78c5ac9e199384a980bb71c82ed
  inferred: true
evidence: source
notes: >-
  The read was checked in 4.0.0, 4.67.0 and the fix. Moving to a `forward` block on purpose looks the same once, so the
  signature asks for the same target group on both sides.
signatures:
- because: '`target_group_arn` is removed and a `forward` block with the same target group is added'
  when:
    change:
      action: update
      has:
        all:
        - path: default_action.target_group_arn
          after: null
          movedTo: default_action.forward.target_group.arn
        - { path: default_action.forward, action: add }
  confidence: medium
  matches: [forward-again.txt]
  lookalikes: [other-group.txt]
