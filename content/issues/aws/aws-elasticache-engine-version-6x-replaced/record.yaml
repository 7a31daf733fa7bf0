format: 1
id: aws-elasticache-engine-version-6x-replaced
title: Redis cache is replaced when engine_version goes from 6.x to 6.2
provider: hashicorp/aws
resourceTypes: [aws_elasticache_replication_group, aws_elasticache_cluster]
attributes: [engine_version]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  You pin `engine_version` from `6.x` to the minor version that the cache already runs, or to a later one, and the plan
  destroys the cache.
rootCause: >-
  A downgrade forces replacement, and the provider sorted `6.x` above every other version 6. The fix compares with the
  version that is really running.
repro:
  steps:
  - Apply the configuration.
  - Change `engine_version` to `6.2`, and plan.
  expected: The cache is kept.
  actual: The cache must be replaced.
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: Keep `6.x`.
  risk: The minor version stays unpinned.
  snippet: |
    engine_version = "6.x"
resolution: fixed
versions:
- event: introduced
  version: 4.12.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/23734
- event: fixed
  version: 5.22.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/33954
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/33954
  pullRequest: 33954
  commit: 1b4a5aede1699309d0b9bc762ddd492253a9c65c
evidence: source
notes: >-
  Releases before 4.12.0 do not accept `6.2`. The ordering was read in 4.12.0 and 5.21.0.
  Going to 6.0 from a cache that runs 6.2 is a real downgrade, so the signature
  asks for 6.2.
signatures:
- because: '`engine_version` goes from `6.x` to `6.2` and forces replacement'
  when:
    change:
      has: { path: engine_version, before: 6.x, after: '6.2', forces: true }
  confidence: high
  matches: [replaced.txt]
  lookalikes: [downgrade.txt]
