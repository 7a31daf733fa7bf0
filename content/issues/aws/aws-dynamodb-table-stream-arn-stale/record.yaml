format: 1
id: aws-dynamodb-table-stream-arn-stale
title: Turning on a table's stream leaves stream_arn empty in the plan
provider: hashicorp/aws
resourceTypes: [aws_dynamodb_table]
attributes: [stream_arn, stream_enabled]
symptom: apply-error
severity: blocks-apply
defectClass: inconsistent-plan
summary: >-
  You enable the stream of an existing table and use `stream_arn` in the same run, for example in an event source mapping.
  The other resource is planned with an empty ARN, and fails in the plan or with an inconsistent final plan.
rootCause: The provider did not mark `stream_arn` as unknown when `stream_enabled` changed.
repro:
  steps:
  - Apply the configuration.
  - Set `stream_enabled` to `true` with a view type, and plan.
  expected: '`stream_arn` is known after apply.'
  actual: '`stream_arn` stays empty.'
  basis: derived
  validatedWith: 4.67.0
workarounds:
- summary: Enable the stream in one apply, and add what uses it in the next.
  risk: None.
resolution: fixed
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: fixed
  version: 4.39.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/27664
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/12194
  pullRequest: 27664
  commit: 2870a5f864c16e4dd6012783757e9c0a30200ae4
  inferred: true
evidence: source
notes: The plan-time logic was checked in 4.0.0 and the fix.
signatures:
- because: the stream is turned on and `stream_arn` does not become unknown
  when:
    change:
      action: update
      has:
        all:
        - { path: stream_enabled, after: true }
        - none:
          - { path: stream_arn }
  confidence: low
  matches: [arn-kept.txt]
  lookalikes: [arn-unknown.txt]
- because: a value that was planned as empty turns out to be the ARN of a table stream
  when:
    error:
      type: [aws_lambda_event_source_mapping, aws_pipes_pipe, aws_ssm_parameter]
      says: was cty.StringVal(""), but now cty.StringVal("arn:aws:dynamodb:*/stream/
  confidence: medium
  matches: [inconsistent.txt]
  lookalikes: [other-value.txt]
