format: 1
id: azurerm-mssql-database-create-mode-replaced
title: Copied or restored SQL database is replaced over create_mode
provider: hashicorp/azurerm
resourceTypes: [azurerm_mssql_database]
attributes: [create_mode, creation_source_database_id]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  Once a database has been made as a copy or a restore, deleting `create_mode` from its configuration
  replaces it with an empty one. Importing such a database into a configuration that still says `Copy`
  or `PointInTimeRestore` replaces it as well.
rootCause: >-
  `create_mode` only says how the database first came to be, but it forces a new resource and defaults
  to `Default`. It is not read from Azure. An import writes `Default`, or `Secondary` for a replica, whatever
  the real history was.
repro:
  steps:
    - Apply the configuration.
    - Delete `create_mode` and `creation_source_database_id`, and plan.
  expected: No changes.
  actual: The database must be replaced, with `create_mode` going from "Copy" to "Default".
  basis: reported
  validatedWith: 4.59.0
workarounds:
  - summary: Ignore the arguments that describe the database's origin.
    risk: >-
      Copying or restoring again then takes an explicit `-replace`. Without `restore_point_in_time` in the
      list, the apply fails on an imported database whose configuration sets it. If yours has `restore_long_term_retention_backup_id`
      or `recovery_point_id`, list that too.
    snippet: |
      lifecycle {
        ignore_changes = [
          create_mode,
          creation_source_database_id,
          restore_point_in_time,
          recover_database_id,
          restore_dropped_database_id,
        ]
      }
resolution: open
versions:
  - event: seen
    version: 3.0.0
    evidence: source
  - event: seen
    version: 5.2.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/16600
evidence: source
notes: >-
  The schema, the importer and the update were checked from 3.0.0 to 5.2.0. The thread is closed, and the behaviour
  is unchanged. The case of an import is derived from the source.
signatures:
  - because: '`create_mode` goes from a copy or restore back to `Default` and forces replacement'
    confidence: medium
    when:
      change: { has: { path: create_mode, before: { oneOf: [Copy, PointInTimeRestore, Restore, Recovery,
              RestoreLongTermRetentionBackup] }, after: Default, forces: true } }
    matches: [replaced.txt]
    lookalikes: [copy-on-purpose.txt]
  - because: an imported database is replaced over `create_mode`
    confidence: high
    when:
      change: { imported: true, has: { path: create_mode, forces: true } }
    matches: [imported.txt]
    lookalikes: [copy-on-purpose.txt]
