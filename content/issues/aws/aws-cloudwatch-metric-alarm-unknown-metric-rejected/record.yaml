format: 1
id: aws-cloudwatch-metric-alarm-unknown-metric-rejected
title: Alarm is rejected on 6.42.0 when its metric name is not known yet
provider: hashicorp/aws
resourceTypes: [aws_cloudwatch_metric_alarm]
attributes: [metric_name]
symptom: upgrade-regression
severity: blocks-apply
defectClass: invalid-plan
summary: >-
  The plan says that one of `metric_name`, `metric_query` or `evaluation_criteria` must be set, although `metric_name`
  is. It happens when the name comes from a resource that is still to be created, such as the id of a log metric filter.
rootCause: >-
  6.42.0 added a plan-time check for these three arguments, and it takes an unknown name for a missing one.
repro:
  steps:
  - Plan the configuration.
  expected: The alarm is planned.
  actual: The plan fails.
  basis: run
workarounds:
- summary: >-
    Give `metric_name` a value that is known at plan time, such as the variable that names the metric in the filter.
  risk: Terraform no longer waits for the filter before it creates the alarm, unless you add `depends_on`.
resolution: fixed
versions:
- event: introduced
  version: 6.42.0
  evidence: changelog
- event: fixed
  version: 6.43.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/47666
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/47666
  pullRequest: 47666
evidence: changelog
notes: >-
  The release notes name both releases. An alarm that really has none of the three gets the same error, rightly.
signatures:
- because: the plan says that an alarm has no metric
  when:
    error:
      says:
      - evaluation_criteria
      - must be set for a cloudwatch metric alarm
  confidence: medium
  distinctive: true
  matches: [rejected.txt]
  lookalikes: [no-statistic.txt]
