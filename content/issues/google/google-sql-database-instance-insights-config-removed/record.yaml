format: 1
id: google-sql-database-instance-insights-config-removed
title: Cloud SQL instance plans to remove an insights_config you never wrote
provider: hashicorp/google
resourceTypes: [google_sql_database_instance]
attributes: [settings.insights_config]
symptom: perpetual-diff
severity: noise
defectClass: server-default
summary: >-
  An instance with no `insights_config` shows an update that removes such a block, with Query Insights off. The
  block is back in the next plan.
rootCause: >-
  Cloud SQL can return an insights configuration for an instance that never asked for one. The block was not computed,
  so Terraform planned to remove it. The fix makes it computed.
repro:
  steps:
    - Apply the configuration with provider 5.39.1.
    - Plan again.
  expected: No changes.
  actual: The plan removes `insights_config`, if Cloud SQL returned one.
  basis: derived
  validatedWith: 5.38.0
workarounds:
  - summary: Ignore the block.
    risk: Your own Query Insights settings are ignored too.
    snippet: |
      lifecycle {
        ignore_changes = [settings[0].insights_config]
      }
resolution: fixed
versions:
  - event: seen
    version: 4.0.0
    evidence: source
  - event: fixed
    version: 5.40.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/18962
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/18918
  pullRequest: 18962
  commit: 7a12ffc25e1756d20899022b68755c9193111b93
evidence: source
notes: >-
  The schema was checked on every release from 4.0.0. The fixing pull request names the issue, which was not read.
  When Cloud SQL returns the block is not known, and the plan is derived from the schema.
signatures:
  - because: an `insights_config` block with Query Insights off is removed
    confidence: medium
    distinctive: true
    when:
      change:
        action: update
        has:
          path: settings.insights_config
          action: remove
          has:
            all:
              - { path: query_* }
              - { none: [{ path: [query_insights_enabled, record_*], before: true }] }
    matches: [removed.txt]
    lookalikes: [turned-off.txt]
