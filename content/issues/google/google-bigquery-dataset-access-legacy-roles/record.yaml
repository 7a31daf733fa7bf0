format: 1
id: google-bigquery-dataset-access-legacy-roles
title: BigQuery dataset swaps OWNER, WRITER and READER access for predefined roles on every run
provider: hashicorp/google
resourceTypes: [google_bigquery_dataset]
attributes: [access, access.role]
symptom: perpetual-diff
severity: noise
defectClass: normalised-value
summary: >-
  If `access` blocks use `roles/bigquery.dataOwner`, `dataEditor` or `dataViewer`, every plan removes a block
  with `OWNER`, `WRITER` or `READER` and adds it again with the name you wrote. Nobody's access changes.
rootCause: >-
  BigQuery stores those three roles under their legacy names and answers with them. `access` is a set, so a block
  with another role name counted as another block. The fix treats each pair of names as one when it compares blocks.
repro:
  steps:
    - Apply the configuration with provider 6.47.0, then plan.
  expected: No changes.
  actual: The `OWNER` block is removed and a `roles/bigquery.dataOwner` block is added.
  basis: derived
  validatedWith: 6.49.0
workarounds:
  - summary: >-
      Write the legacy names, which are `OWNER` for dataOwner, `WRITER` for dataEditor and `READER` for dataViewer.
    risk: None. On a dataset they grant the same access.
    snippet: |
      access {
        role = "<old role in your plan>"
        # ...
      }
resolution: fixed
versions:
  - event: seen
    version: 3.42.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-google/issues/7697
  - event: fixed
    version: 6.48.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/23898
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/7697
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/5350
    - https://github.com/hashicorp/terraform-provider-google/issues/6157
  pullRequest: 23898
  commit: 788824d825ce639a45149b5e2ec35259c2e86e9a
  inferred: true
evidence: source
notes: >-
  The threads were closed years before the fix, which is matched to them by what it does. Capital letters in an
  e-mail address caused a similar diff until 7.13.0.
signatures:
  - because: a legacy dataset role is removed and its predefined twin is added
    confidence: high
    distinctive: true
    when:
      change:
        action: update
        has:
          any:
            - all:
                - { path: access.role, before: OWNER }
                - { path: access.role, after: roles/bigquery.dataOwner }
            - all:
                - { path: access.role, before: WRITER }
                - { path: access.role, after: roles/bigquery.dataEditor }
            - all:
                - { path: access.role, before: READER }
                - { path: access.role, after: roles/bigquery.dataViewer }
    matches: [swapped.txt]
    lookalikes: [granted.txt, promoted.txt]
  - because: an `access` block is removed, or the configuration uses a role that BigQuery renames
    confidence: low
    when:
      any:
        - { change: { has: { path: access, action: remove } } }
        - config: { has: { path: access.role, value: { like: roles/bigquery.data* } } }
    matches: [swapped.txt]
    lookalikes: [granted.txt]
