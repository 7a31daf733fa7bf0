format: 1
id: aws-elasticache-serverless-cache-limits-replaced
title: Changing a usage limit replaces a serverless cache
provider: hashicorp/aws
resourceTypes: [aws_elasticache_serverless_cache]
attributes: [cache_usage_limits.data_storage.maximum, cache_usage_limits.ecpu_per_second.maximum]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  Raising or lowering the storage or ECPU limit in `cache_usage_limits` destroys the cache and its data. ElastiCache
  can change both on a running cache.
rootCause: >-
  Updates of the limits used to fail, because ElastiCache takes one field in a request. The answer in 5.40.0 was to
  make the limits force replacement.
repro:
  steps:
  - Apply the configuration.
  - Raise `maximum`, and plan.
  expected: The limit is changed in place.
  actual: The cache must be replaced.
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: >-
    Change the limit with `aws elasticache modify-serverless-cache --cache-usage-limits`, then put the same value
    in the configuration.
  risk: Apply nothing while the two differ, because that plan replaces the cache.
resolution: fixed
versions:
- event: introduced
  version: 5.40.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/35927
- event: fixed
  version: 5.58.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/38269
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/36317
  pullRequest: 38269
evidence: source
notes: >-
  The schema was read in 5.39.1, 5.40.0 and 5.45.0, and in code long after the fix, where the limits no longer force
  replacement. The release of the fix comes from the release notes. Until 5.85.0, an update in place can still fail
  because the provider sends unchanged fields with it (pull request 40969).
signatures:
- because: a limit in `cache_usage_limits` forces replacement
  when:
    change:
      has: { path: [cache_usage_limits.data_storage.maximum, cache_usage_limits.ecpu_per_second.maximum, cache_usage_limits.data_storage.minimum,
          cache_usage_limits.ecpu_per_second.minimum], forces: true }
  confidence: high
  distinctive: true
  matches: [replaced.txt]
  lookalikes: [renamed.txt]
