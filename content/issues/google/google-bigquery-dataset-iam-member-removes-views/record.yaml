format: 1
id: google-bigquery-dataset-iam-member-removes-views
title: Granting or revoking a role on a BigQuery dataset removes its authorized views
provider: hashicorp/google
resourceTypes: [google_bigquery_dataset_iam_member]
attributes: []
symptom: undetected-drift
severity: silently-wrong
defectClass: null
summary: >-
  Creating or destroying a `google_bigquery_dataset_iam_member` also removes the dataset's authorized views and
  routines, so queries through them are denied. The plan does not show it. If Terraform manages those entries,
  the next plan creates them again.
rootCause: >-
  The provider turns the dataset's access list into an IAM policy, edits that, and writes the whole list back.
  Entries without a role were lost on the way. 5.42.0 kept every entry, 6.6.0 only authorized datasets, and 6.39.0
  keeps views and routines again.
repro:
  steps:
    - Authorize a view on a dataset.
    - Apply the configuration to that dataset with provider 6.38.0.
  expected: The group is added, and the view stays authorized.
  actual: The view is gone from the dataset's access list.
  basis: reported
  validatedWith: 6.47.0
workarounds:
  - summary: >-
      Authorize the views again, and make further grants on this dataset with `google_bigquery_dataset_access`, which
      edits one entry at a time.
    risk: >-
      Leave the existing members as they are, since destroying or replacing one removes the views once more. Do not
      declare their grants a second time: this resource cannot be imported, and fails on an entry that already exists.
    snippet: |
      resource "google_bigquery_dataset_access" "<name>" {
        dataset_id     = "<dataset>"
        role           = "<role>"
        group_by_email = "<address of the group>"
      }
resolution: fixed
versions:
  - event: seen
    version: 4.0.0
    evidence: source
  - event: fixed
    version: 5.42.0
    evidence: source
    note: But destroying a member revokes nothing until 6.6.0.
  - event: introduced
    version: 6.6.0
    evidence: source
  - event: fixed
    version: 6.39.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/23177
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/11218
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/12278
  pullRequest: 23177
  commit: 00c9878df1fe0a653fdc0a655682135f8d4dd91f
evidence: source
notes: >-
  The code that writes the list was read in 4.0.0 and 5.41.0 and checked on every later release. `google_bigquery_dataset_iam_binding`
  and `google_bigquery_dataset_iam_policy` still remove these entries in 7.45.0, as the provider's documentation
  warns.
signatures:
  - because: >-
      a view or routine is to be authorized on a dataset, in a configuration that also has IAM members
    confidence: low
    when:
      all:
        - { resource: {} }
        - change:
            type: google_bigquery_dataset_access
            action: create
            has: { path: [view.*, routine.*] }
    matches: [authorized-again.txt]
    lookalikes: [no-members.txt]
