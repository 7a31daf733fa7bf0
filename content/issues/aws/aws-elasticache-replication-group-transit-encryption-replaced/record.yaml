format: 1
id: aws-elasticache-replication-group-transit-encryption-replaced
title: Switching encryption in transit replaces a Redis 7 replication group
provider: hashicorp/aws
resourceTypes: [aws_elasticache_replication_group]
attributes: [transit_encryption_enabled]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  Changing `transit_encryption_enabled` destroys the replication group and its data. From Redis 7.0.5, ElastiCache
  can make this change on the running group. On older engines the replacement is needed.
rootCause: >-
  The argument forced replacement whatever the engine's version, and the provider had no `transit_encryption_mode`,
  which ElastiCache needs for the change.
repro:
  steps:
  - Apply the configuration.
  - Set `transit_encryption_enabled = true`, and plan.
  expected: The group is changed in place.
  actual: The group must be replaced.
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: >-
    Make the change with `aws elasticache modify-replication-group`, going through `--transit-encryption-mode preferred`.
    When it has finished, put the new value in the configuration.
  risk: >-
    Apply nothing while the configuration and the group differ, because that plan replaces the group. Clients that
    do not use TLS are cut off once the mode is `required`.
resolution: fixed
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: fixed
  version: 5.47.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/30403
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/30700
  pullRequest: 30403
  inferred: true
evidence: source
notes: >-
  The schema was read in 4.0.0 and 5.45.0, and the version check in later code. The release is the one that added
  `transit_encryption_mode`, which came with the fix.
signatures:
- because: '`transit_encryption_enabled` forces replacement of a group on Redis 7'
  when:
    change:
      has:
        all:
        - { path: transit_encryption_enabled, forces: true }
        - { path: engine_version_actual, before: { like: 7.* } }
        - none:
          - { path: engine_version_actual, before: 7.0.4 }
  confidence: high
  matches: [replaced.txt]
  lookalikes: [redis-6.txt, redis-7-0-4.txt]
- because: '`transit_encryption_enabled` forces replacement, and the paste does not show the engine''s version'
  when:
    change:
      has:
        all:
        - { path: transit_encryption_enabled, forces: true }
        - none:
          - { path: engine_version_actual, before: { is: set } }
  confidence: low
  matches: [cut-short.txt]
  lookalikes: [redis-6.txt]
