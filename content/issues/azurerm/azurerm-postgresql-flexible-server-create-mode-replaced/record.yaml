format: 1
id: azurerm-postgresql-flexible-server-create-mode-replaced
title: PostgreSQL flexible server is replaced over create_mode, often just after an import
provider: hashicorp/azurerm
resourceTypes: [azurerm_postgresql_flexible_server]
attributes: [create_mode]
symptom: import-diff
severity: destroys-data
defectClass: never-read-back
summary: >-
  An imported server whose configuration sets `create_mode`, even to `Default`, is replaced with all its
  databases. So is a server from which you delete the argument, or on which you change it back from `Update`
  after a major upgrade.
rootCause: >-
  Azure does not report how a server was created, so an import leaves `create_mode` empty. The provider
  forced a new server on any change to it, except, from 3.44.0, a change to `Update` together with a higher
  `version`. 4.27.0 drops that rule.
repro:
  steps:
    - Import an existing server into the configuration with provider 4.26.0.
    - Plan.
  expected: The server is kept.
  actual: The server must be replaced, because `create_mode` is added.
  basis: reported
  validatedWith: 4.59.0
workarounds:
  - summary: Ignore `create_mode`, and the two arguments of a restore, which force a new server as well.
    risk: >-
      A major upgrade on these releases needs `create_mode = "Update"` to reach the provider, so lift
      this for that run and read the plan. Restoring again takes an explicit `-replace`.
    snippet: |
      lifecycle {
        ignore_changes = [create_mode, source_server_id, point_in_time_restore_time_in_utc]
      }
resolution: fixed
versions:
  - event: seen
    version: 3.0.0
    evidence: source
  - event: fixed
    version: 4.27.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/28559
    note: >-
      The difference becomes an update in place, but `source_server_id` and `point_in_time_restore_time_in_utc` still
      force a new server.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/15586
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/30688
  pullRequest: 28559
  commit: 7382a4283a0b0778d756284c980d916860fa88bf
  inferred: true
evidence: source
notes: >-
  The schema and the rule were checked on every release from 3.0.0. The fix was made for major upgrades and is matched
  to the thread by its effect.
signatures:
  - because: '`create_mode` is set to the default on an existing server and forces replacement'
    confidence: high
    when:
      change: { has: { path: create_mode, after: Default, forces: true } }
    matches: [replaced.txt]
    lookalikes: [restore-on-purpose.txt]
  - because: '`create_mode` is removed and forces replacement'
    confidence: medium
    when:
      change: { has: { path: create_mode, before: { is: set }, after: null, forces: true } }
    matches: [removed.txt]
    lookalikes: [restore-on-purpose.txt]
