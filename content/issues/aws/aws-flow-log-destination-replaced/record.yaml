format: 1
id: aws-flow-log-destination-replaced
title: Flow log is replaced when log_group_name gives way to log_destination
provider: hashicorp/aws
resourceTypes: [aws_flow_log]
attributes: [log_destination, log_group_name]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  `log_group_name` is deprecated, and version 6 removes it.
  When you name the same log group in `log_destination`, the plan replaces the flow
  log, and traffic goes unrecorded until the new one delivers. Importing a flow log that was made by name does the same.
rootCause: >-
  For such a flow log the provider stored no destination, so the new argument looked like a change, and it forces replacement.
  The fix works out the ARN from the name.
repro:
  steps:
  - Apply the configuration with 5.100.0.
  - >-
    Upgrade to version 6, set `log_destination` to the group's ARN in place of `log_group_name`, and plan.
  expected: No changes.
  actual: The flow log must be replaced.
  basis: run
workarounds:
- summary: Ignore the argument on the existing flow log.
  risk: A real change of destination is ignored too, until you remove this.
  snippet: |
    lifecycle {
      ignore_changes = [log_destination]
    }
resolution: fixed
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: seen
  version: 6.0.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/42333
- event: fixed
  version: 6.43.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/47699
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/45770
  pullRequest: 47699
evidence: thread
notes: >-
  The cause is from the fixing pull request. The schema and the read are the same in 4.0.0 and 5.45.0, which
  do not make you switch arguments.
  Logs that were already delivered are kept.
signatures:
- because: '`log_destination` is added as a log group and forces replacement'
  when:
    change:
      has: { path: log_destination, before: { is: empty }, after: { like: 'arn:*:logs:*' }, forces: true }
  confidence: high
  matches: [replaced.txt]
  lookalikes: [to-bucket.txt]
