format: 1
id: aws-sqs-queue-key-reuse-timeout
title: Queue times out on creation when it has a key reuse period and SQS-managed encryption
provider: hashicorp/aws
resourceTypes: [aws_sqs_queue]
attributes: [kms_data_key_reuse_period_seconds, sqs_managed_sse_enabled]
symptom: apply-error
severity: blocks-apply
defectClass: never-read-back
summary: >-
  With `sqs_managed_sse_enabled = true` and a `kms_data_key_reuse_period_seconds` other than 300, the apply waits for
  minutes and fails with "last state: 'notequal'". The queue exists, and is marked to be replaced.
rootCause: >-
  The provider waits until SQS reports every attribute that was sent. SQS does not report the reuse period for a queue
  with no KMS key, and the wait excused that only for the default value.
repro:
  steps:
  - Apply the configuration.
  expected: The queue is created.
  actual: The apply times out.
  basis: derived
  validatedWith: 5.100.0
workarounds:
- summary: Remove `kms_data_key_reuse_period_seconds`, which only has an effect with `kms_master_key_id`.
  risk: >-
    The failed queue is tainted, so the next apply replaces it and drops any messages. Run `terraform untaint` to keep
    it.
resolution: fixed
versions:
- event: seen
  version: 5.45.0
  evidence: source
- event: fixed
  version: 5.83.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/40729
  note: >-
    A queue whose creation already failed stays tainted, so the next apply replaces it and drops any messages. Run
    `terraform untaint` to keep it.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/40728
  duplicates:
  - https://github.com/hashicorp/terraform-provider-aws/issues/24046
  pullRequest: 40729
evidence: source
notes: >-
  The wait was read in 5.45.0. Any attribute that SQS rewrites gives the same timeout, so the error alone is weak. The
  same timeout with no encryption at all was fixed later, by pull request 42062.
signatures:
- because: a queue with SQS-managed encryption and a key reuse period times out waiting for its attributes
  when:
    all:
    - error:
        says: [attributes, notequal]
    - config:
        has:
          all:
          - { path: kms_data_key_reuse_period_seconds, value: { not: 300 } }
          - { path: sqs_managed_sse_enabled, value: true }
          - none:
            - { path: kms_data_key_reuse_period_seconds, value: { is: expression } }
  confidence: high
  matches: [timeout.txt]
  lookalikes: [recently-deleted.txt, period-from-variable.txt]
- because: a queue times out waiting for its attributes
  when:
    error:
      says:
      - attributes create
      - notequal
  confidence: low
  matches: [timeout.txt]
  lookalikes: [recently-deleted.txt]
