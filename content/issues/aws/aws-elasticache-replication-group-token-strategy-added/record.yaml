format: 1
id: aws-elasticache-replication-group-token-strategy-added
title: Upgrade to 5.27.0 adds auth_token_update_strategy to every replication group
provider: hashicorp/aws
resourceTypes: [aws_elasticache_replication_group]
attributes: [auth_token_update_strategy]
symptom: upgrade-regression
severity: silently-wrong
defectClass: new-default
summary: >-
  After the upgrade, existing groups are updated in place only to add `auth_token_update_strategy = "ROTATE"`. It
  looks harmless, but applying it sends the configured token to ElastiCache again. Where the token had been changed
  outside Terraform, the old one became valid beside it.
rootCause: >-
  The new argument has a default that older state lacks, and the provider treats a change of strategy as a request
  to set the token. 5.28.0 writes the default into old state as it reads it.
repro:
  steps:
    - Apply the configuration with 5.26.0.
    - Upgrade to 5.27.0, and plan.
  expected: No changes.
  actual: The group is updated in place to add the strategy.
  basis: derived
  validatedWith: 6.46.0
workarounds:
  - summary: Do not apply the plan, and stay on 5.26.0.
    risk: >-
      You go without the rest of 5.27.0. If you have applied it, check which tokens the group accepts.
    from: 5.27.0
    before: 5.28.0
resolution: fixed
versions:
  - event: introduced
    version: 5.27.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/34460
  - event: fixed
    version: 5.28.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/34600
    note: This mends upgraded state only. A group that you import with this release still gets the same update.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/34609
  pullRequest: 34600
  commit: b98cdd562f
  inferred: true
evidence: source
notes: >-
  The 5.28.0 notes name this regression and the state upgrader was read, but nothing seen ties it to this thread by
  number. The effect on tokens is the reporter's account. The default was removed altogether by a later breaking
  change, so on 6.x the same line is usually your own edit.
signatures:
  - because: the only change is that `auth_token_update_strategy` gains its default, `ROTATE`
    when:
      change:
        only: [auth_token_update_strategy]
        has: { path: auth_token_update_strategy, before: null, after: ROTATE }
    confidence: medium
    distinctive: true
    matches: [added.txt]
    lookalikes: [rotated.txt]
