format: 1
id: databricks-sql-table-cluster-keys-replaced
title: Table is dropped and created again when its cluster_keys change
provider: databricks/databricks
resourceTypes: [databricks_sql_table]
attributes: [cluster_keys]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  Adding or changing the keys for liquid clustering replaces the table. For a managed table, that drops its data.
rootCause: >-
  `cluster_keys` was marked as forcing a new resource, although Databricks can change the keys with `ALTER TABLE`
  and the provider already had code for that. The fix removes the mark.
repro:
  steps:
    - Apply the configuration with provider 1.49.0.
    - Add `region` to `cluster_keys`, and plan.
  expected: The table is updated in place.
  actual: The table must be replaced.
  basis: derived
workarounds:
  - summary: >-
      Do not apply. Ignore the argument, and change the keys with `ALTER TABLE ... CLUSTER BY` in SQL.
    risk: >-
      Terraform no longer manages the keys. When it next updates the table for another reason, it may set the
      keys in its state again, so check them afterwards.
    snippet: |
      lifecycle {
        ignore_changes = [cluster_keys]
      }
resolution: fixed
versions:
  - event: introduced
    version: 1.29.0
    evidence: source
    note: The argument arrives.
  - event: fixed
    version: 1.50.0
    evidence: source
    url: https://github.com/databricks/terraform-provider-databricks/pull/3824
upstream:
  issue: https://github.com/databricks/terraform-provider-databricks/issues/3822
  pullRequest: 3824
  commit: 7825dd797fc4d1d8606d80aac4904e65a51e103e
evidence: source
notes: The schema was checked on every release from 1.0.0. The plan is derived from it.
signatures:
  - because: '`cluster_keys` forces replacement'
    confidence: high
    distinctive: true
    when: { change: { has: { path: cluster_keys, forces: true } } }
    matches: [replaced.txt]
    lookalikes: [partitioned.txt]
