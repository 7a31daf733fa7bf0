format: 1
id: google-bigquery-table-inherited-key-replaced
title: BigQuery table is replaced on every run because it inherited its dataset's encryption key
provider: hashicorp/google
resourceTypes: [google_bigquery_table]
attributes: [encryption_configuration]
symptom: spurious-replacement
severity: destroys-data
defectClass: server-default
summary: >-
  A table with no `encryption_configuration`, in a dataset that has a default KMS key, is planned for replacement
  after every apply. Applying it empties the table. Only `deletion_protection`, added in 3.58.0, stands in the way.
rootCause: >-
  BigQuery gives a new table the dataset's default key and reports it as the table's own. The block is not computed,
  and adding or removing it forces a new table. The new table inherits the key again.
repro:
  steps:
    - Apply the configuration, then plan.
  expected: No changes.
  actual: The table must be replaced, with `encryption_configuration` removed.
  basis: derived
  validatedWith: 7.33.0
workarounds:
  - summary: Give each table the key that the plan shows.
    risk: >-
      Low. If the dataset's default changes later, existing tables keep the old key, so do not derive one from
      the other.
    snippet: |
      encryption_configuration {
        kms_key_name = "<key in your plan>"
      }
resolution: open
versions:
  - event: introduced
    version: 3.4.0
    evidence: source
    note: The block begins to force a new resource.
  - event: seen
    version: 3.90.1
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-google/issues/10518
  - event: seen
    version: 7.45.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/10518
  duplicates:
    - https://github.com/terraform-google-modules/terraform-google-bigquery/issues/120
evidence: source
notes: The schema was checked on every release from 3.0.0 to 7.45.0.
signatures:
  - because: the table's `encryption_configuration` is removed, and that forces replacement
    confidence: high
    when:
      change: { has: { path: encryption_configuration, action: remove, forces: true } }
    matches: [replaced.txt]
    lookalikes: [encrypted.txt]
