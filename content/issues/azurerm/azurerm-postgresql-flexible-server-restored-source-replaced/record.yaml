format: 1
id: azurerm-postgresql-flexible-server-restored-source-replaced
title: >-
  Restored PostgreSQL flexible server is replaced because source_server_id is lost from state
provider: hashicorp/azurerm
resourceTypes: [azurerm_postgresql_flexible_server]
attributes: [source_server_id]
symptom: spurious-replacement
severity: destroys-data
defectClass: never-read-back
summary: >-
  A server made by a point-in-time or geo restore is replaced on every run, with `source_server_id` shown as newly
  added. Everything written since the restore would be lost.
rootCause: >-
  4.41.0 began to read `source_server_id` from Azure, which reports it only for replicas. For a restored
  server that emptied an argument that forces a new resource. 4.44.0 keeps the value in state when Azure
  gives none, but cannot bring back one that is gone.
repro:
  steps:
    - Apply the configuration with provider 4.41.0.
    - Plan again.
  expected: No changes.
  actual: The server must be replaced, because `source_server_id` is added.
  basis: reported
  validatedWith: 4.59.0
workarounds:
  - summary: Ignore `source_server_id`.
    risk: >-
      Restoring from another server then takes an explicit `-replace`. Keep the line after upgrading if
      the plan still shows the replacement without it.
    snippet: |
      lifecycle {
        ignore_changes = [source_server_id]
      }
resolution: fixed
versions:
  - event: introduced
    version: 4.41.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/30350
  - event: fixed
    version: 4.44.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/30497
    note: >-
      If an affected release has already saved the empty value to state, the replacement remains after you upgrade.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/30479
  pullRequest: 30497
  commit: 6e42d5cd9e0189e62f3f27dea5408a6d31d3baf3
  inferred: true
evidence: source
notes: >-
  The read was checked on every release. That an emptied state stays empty is derived from the fix, which
  falls back on the stored value. An imported restored server gives the same plan on any release.
signatures:
  - because: '`source_server_id` is added and forces replacement, while `create_mode` stays the same'
    confidence: medium
    when:
      change: { has: { all: [{ path: source_server_id, before: { is: empty }, after: { is: set }, forces: true },
            { none: [{ path: create_mode }] }] } }
    matches: [replaced.txt]
    lookalikes: [restore-on-purpose.txt]
