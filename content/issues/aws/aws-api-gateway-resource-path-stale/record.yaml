format: 1
id: aws-api-gateway-resource-path-stale
title: API Gateway resource keeps its old path in the plan when path_part changes
provider: hashicorp/aws
resourceTypes: [aws_api_gateway_resource]
attributes: [path, path_part]
symptom: ignored-change
severity: silently-wrong
defectClass: inconsistent-plan
summary: >-
  You rename `path_part`, and the plan leaves `path` as it was. What is built from `path`, such as the source ARN of a
  Lambda permission, keeps the old path until a second apply.
rootCause: '`path` is computed, and the provider did not mark it as unknown when `path_part` changed.'
repro:
  steps:
  - Apply the configuration.
  - Change `path_part`, and plan.
  expected: '`path` is known after apply.'
  actual: '`path` is not in the plan.'
  basis: run
workarounds:
- summary: Apply a second time straight away.
  risk: Between the two applies, permissions that name the old path do not cover the new one.
resolution: fixed
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: fixed
  version: 6.5.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/43215
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/42904
  duplicates:
  - https://github.com/hashicorp/terraform-provider-aws/issues/42782
  pullRequest: 43215
evidence: source
notes: >-
  The resource has no plan-time logic in 4.0.0 or 5.45.0. It only matters if something uses `path`, so the signature is
  low.
signatures:
- because: '`path_part` changes and `path` does not'
  when:
    change:
      action: update
      has:
        all:
        - { path: path_part }
        - none:
          - { path: path }
  confidence: low
  matches: [path-kept.txt]
  lookalikes: [path-unknown.txt]
