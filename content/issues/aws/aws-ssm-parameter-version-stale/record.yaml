format: 1
id: aws-ssm-parameter-version-stale
title: A parameter's version is planned as unchanged when only its description changes
provider: hashicorp/aws
resourceTypes: [aws_ssm_parameter]
attributes: [version, description]
symptom: ignored-change
severity: silently-wrong
defectClass: inconsistent-plan
summary: >-
  Changing `description` writes a new version of the parameter, but the plan keeps the old number. Whatever refers to
  `version` is updated one apply late.
rootCause: >-
  The provider marked `version` as unknown only when `value` changed, although it writes the parameter again for a new
  description too.
repro:
  steps:
  - Apply the configuration.
  - Change the description, and plan.
  expected: '`version` is known after apply.'
  actual: '`version` is not in the plan.'
  basis: run
workarounds:
- summary: Apply a second time, so that what refers to the version catches up.
  risk: Until then it points at the previous version, which has the same value.
resolution: fixed
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: fixed
  version: 6.7.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/42595
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/42594
  pullRequest: 42595
evidence: source
notes: >-
  The condition was read in 4.0.0 and 5.45.0. It only matters if something uses `version`, so the signature is low.
signatures:
- because: '`description` changes and `version` does not become unknown'
  when:
    change:
      action: update
      has:
        all:
        - { path: description }
        - none:
          - { path: version, after: { is: unknown } }
  confidence: low
  matches: [version-kept.txt]
  lookalikes: [new-value.txt]
