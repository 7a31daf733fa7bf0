format: 1
id: aws-lambda-function-log-levels-diff
title: Lambda function with JSON logs resets its log levels on every plan
provider: hashicorp/aws
resourceTypes: [aws_lambda_function]
attributes: [logging_config.application_log_level, logging_config.system_log_level]
symptom: perpetual-diff
severity: noise
defectClass: server-default
summary: >-
  With `log_format = "JSON"` and no log levels, every plan changes `application_log_level` and `system_log_level` from
  `INFO` to null.
rootCause: >-
  Lambda fills in `INFO` for both levels, and the provider read them into optional arguments whose default is empty.
repro:
  steps:
  - Apply the configuration.
  - Plan again.
  expected: No changes.
  actual: Both levels go from `INFO` to null.
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: Set each level that the plan removes to its old value. Keep a level that you have already set.
  risk: None. They are what the function already has.
  snippet: |
    logging_config {
      log_format            = "JSON"
      application_log_level = "<its current level>"
      system_log_level      = "<its current level>"
    }
resolution: fixed
versions:
- event: introduced
  version: 5.32.0
  evidence: source
- event: fixed
  version: 5.36.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/35694
  note: >-
    With `publish = true`, every plan still shows a new `version` until 6.2.0 (pull request 42660), so keep both levels
    set until then.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/35694
  pullRequest: 35694
  commit: a1ae84e97eb9683180ad9b17abca6818df632ad0
evidence: source
notes: >-
  The block first appears in 5.32.0. The fix hides a level that goes to empty unless the format changes.
signatures:
- because: a log level goes from `INFO` to null while the format stays
  when:
    change:
      action: update
      has:
        all:
        - path: [logging_config.application_log_level, logging_config.system_log_level]
          before: INFO
          after: null
        - none:
          - { path: logging_config.log_format }
  confidence: high
  matches: [levels-removed.txt]
  lookalikes: [back-to-text.txt]
