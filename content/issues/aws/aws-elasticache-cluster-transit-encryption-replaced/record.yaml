format: 1
id: aws-elasticache-cluster-transit-encryption-replaced
title: Member of an encrypted Redis group is replaced after upgrading to 5.16
provider: hashicorp/aws
resourceTypes: [aws_elasticache_cluster]
attributes: [transit_encryption_enabled]
symptom: spurious-replacement
severity: destroys-data
defectClass: new-default
summary: >-
  An `aws_elasticache_cluster` that belongs to a replication group with encryption in transit is planned for replacement
  with no edit. `transit_encryption_enabled` goes from `true` to `false`, and does so again after every apply.
rootCause: >-
  5.16.0 added the argument for Memcached, with a default of `false` and forcing replacement. A Redis node inherits
  `true` from its group, and the provider read that back.
repro:
  steps:
  - Apply the configuration.
  - Plan again.
  expected: No changes.
  actual: The member cluster must be replaced.
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: Stay on 5.15.0, or go back to it.
  risk: That release cannot set encryption in transit on a Memcached cluster.
  from: 5.16.0
resolution: fixed
versions:
- event: introduced
  version: 5.16.0
  evidence: source
- event: fixed
  version: 5.17.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/33451
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/33403
  pullRequest: 33451
  commit: cc0edc9caeaf16f852fc09757ceaf4f31a93aa33
  inferred: true
evidence: source
notes: >-
  The schema was read in 5.15.0, 5.16.0, 5.16.2 and 5.17.0. Setting the argument to `true` is no way out, because
  the affected releases refuse that for Redis. Turning encryption off on a Memcached cluster gives the same line,
  and does need a new cluster.
signatures:
- because: '`transit_encryption_enabled` goes from `true` to `false` and forces replacement'
  when:
    change:
      has:
        all:
        - { path: transit_encryption_enabled, before: true, after: false, forces: true }
        - none:
          - { path: engine, action: same, value: memcached }
  confidence: medium
  matches: [replaced.txt]
  lookalikes: [turned-on.txt]
