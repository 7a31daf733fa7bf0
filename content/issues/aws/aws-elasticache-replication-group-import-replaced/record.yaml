format: 1
id: aws-elasticache-replication-group-import-replaced
title: Imported replication group is replaced over security_group_names
provider: hashicorp/aws
resourceTypes: [aws_elasticache_replication_group]
attributes: [security_group_names]
symptom: import-diff
severity: destroys-data
defectClass: never-read-back
summary: >-
  After an import, the plan destroys the cache because `security_group_names` becomes known after apply. The configuration
  need not mention the argument.
rootCause: >-
  The argument is computed and forces replacement, and from 5.0.0 the read no longer set it. An import leaves it null,
  so the next plan makes it unknown.
repro:
  steps:
  - Import an existing replication group.
  - Plan.
  expected: The group is kept.
  actual: The group must be replaced.
  basis: derived
  validatedWith: 5.100.0
workarounds:
- summary: Ignore the argument.
  risk: None in a VPC, where `security_group_ids` is used.
  snippet: |
    lifecycle {
      ignore_changes = [security_group_names]
    }
resolution: fixed
versions:
- event: introduced
  version: 5.0.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/30966
- event: fixed
  version: 5.71.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/39591
  note: This release was taken off the registry, so install 5.72.0 or later.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/32835
  pullRequest: 39591
  inferred: true
evidence: source
notes: >-
  Up to 4.67.0 the argument is set by read code shared with `aws_elasticache_cluster`. That line is gone in 5.0.0 and
  5.45.0. The workaround is the one that a widely used module adopted.
signatures:
- because: '`security_group_names` is added as unknown or empty and forces replacement'
  when:
    change:
      has:
        any:
        - { path: security_group_names, before: null, after: { is: unknown }, forces: true }
        - { path: security_group_names, before: null, after: { is: empty }, forces: true }
  confidence: high
  matches: [replaced.txt]
  lookalikes: [new-subnets.txt]
