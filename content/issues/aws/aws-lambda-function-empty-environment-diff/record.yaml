format: 1
id: aws-lambda-function-empty-environment-diff
title: Lambda function adds an empty environment block on every plan
provider: hashicorp/aws
resourceTypes: [aws_lambda_function]
attributes: [environment]
symptom: perpetual-diff
severity: noise
defectClass: empty-versus-null
summary: >-
  An `environment` block with no variables, as a module makes from an empty map, is added again by every plan. With `publish`,
  the plan also shows a new version.
rootCause: >-
  Lambda reports no environment for a function without variables, so the state has no block while the configuration has
  an empty one.
repro:
  steps:
  - Apply the configuration.
  - Plan again.
  expected: No changes.
  actual: An empty `environment` block is added.
  basis: derived
  validatedWith: 4.67.0
workarounds:
- summary: Write the block only when there are variables. `var.NAME` stands for your map of them.
  risk: None.
  snippet: |
    dynamic "environment" {
      for_each = length(var.NAME) > 0 ? [1] : []

      content {
        variables = var.NAME
      }
    }
resolution: fixed
versions:
- event: seen
  version: 4.51.0
  evidence: source
- event: fixed
  version: 4.59.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/29839
  note: >-
    The fix also hides a function's first variables if one of their values is unknown during the plan. The plan then
    leaves them out, or the apply fails with "block count changed from 0 to 1". Apply again once the value is known.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/29839
  pullRequest: 29839
  commit: 57db2b3ff73fdde0049b37ed9a7acc83f1711063
evidence: source
notes: >-
  The source of 4.50.0 and earlier rejects an empty block with an error, which is gone in 4.51.0. The read was checked
  in 4.58.0. The fix hides the addition of a block with no variables.
signatures:
- because: an `environment` block with no variables is added
  when:
    change:
      action: update
      has:
        all:
        - { path: environment, action: add }
        - none:
          - { path: [environment.variables, environment.variables.*] }
  confidence: medium
  matches: [empty-block.txt]
  lookalikes: [first-variable.txt]
