format: 1
id: google-bigquery-table-row-access-policy-replaced
title: BigQuery table with a row access policy is replaced by any change to its schema
provider: hashicorp/google
resourceTypes: [google_bigquery_table]
attributes: [schema]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  If a table has a row access policy, even adding a nullable column or a description replaces the table, and its
  rows are lost. That can happen with no edit, if BigQuery returns the schema in another form than you wrote it.
  Up to 7.7.0, the plan can also fail when the schema has not changed at all.
rootCause: >-
  BigQuery cannot drop a column from a table with such a policy, so 7.3.0 made that case a replacement. The check
  never asked whether a column was being dropped. 7.8.0 skips it for an identical schema, and 7.13.0 limits it
  to dropped columns.
repro:
  steps:
    - Apply the configuration with provider 7.12.0.
    - Add a nullable column to the schema, and plan.
  expected: The table is updated in place.
  actual: The table must be replaced.
  basis: derived
  validatedWith: 7.33.0
workarounds:
  - summary: >-
      Do not apply, and keep `deletion_protection` on. Change the schema in BigQuery itself, and have Terraform
      ignore it.
    risk: Terraform no longer manages the schema. Remove the rule once you have the fix.
    snippet: |
      lifecycle {
        ignore_changes = [schema]
      }
    from: 7.8.0
  - summary: Do not apply. Stay on 7.2.0, the last release without the check.
    risk: >-
      You lose what later releases added, and state that they wrote may not load. That includes fixes for other
      needless replacements, such as that of a Cloud SQL instance whose disk has grown (7.4.0), so read the next plan
      closely.
    snippet: |
      version = "7.2.0"
    from: 7.3.0
resolution: fixed
versions:
  - event: introduced
    version: 7.3.0
    evidence: source
  - event: fixed
    version: 7.13.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/25256
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/25126
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/24414
  pullRequest: 25256
  commit: a8d6d95334a0b807938b360a146e25b235c1ee82
  inferred: true
evidence: source
notes: >-
  The check was read in 7.3.0 and in both fixes, and looked for on every release from 4.0.0. The failed plan is
  reported upstream; its text here is what the plugin SDK says when an unchanged argument is made to force replacement.
  A plan does not show the policy, so the signatures stay below high.
signatures:
  - because: the schema only gains optional parts, yet forces replacement
    confidence: medium
    when:
      change:
        has:
          all:
            - { path: [schema, schema.**], forces: true }
            - { path: schema.**, action: add }
            - none:
                - path: [schema.name, schema.type, schema.mode, schema.**.name, schema.**.type, schema.**.mode]
                  action: remove
                - path: [schema.name, schema.type, schema.mode, schema.**.name, schema.**.type, schema.**.mode]
                  action: change
                - { path: [schema.mode, schema.**.mode], action: add, after: REQUIRED }
    matches: [replaced.txt]
    lookalikes: [retyped.txt, renamed.txt, required.txt]
  - because: an unchanged schema is made to force replacement
    confidence: medium
    when: { error: { says: 'ForceNew: No changes for schema' } }
    matches: [error.txt]
    lookalikes: [retyped.txt]
