format: 1
id: google-bigquery-dataset-iam-member-not-revoked
title: Destroying a BigQuery dataset IAM member leaves the access in place
provider: hashicorp/google
resourceTypes: [google_bigquery_dataset_iam_member]
attributes: []
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  Terraform reports the member as destroyed and forgets it, but the principal keeps its role on the dataset. The
  same goes for the old principal or role when a member is replaced. No later plan shows the leftover access.
rootCause: >-
  To stop losing authorized views, 5.42.0 added the dataset's whole current access list to every list that it
  wrote. That put back the very entry that was being removed.
repro:
  steps:
    - Apply the configuration with provider 6.5.0.
    - Destroy it, and look at the dataset's access list.
  expected: The group has no role.
  actual: The group still has its role.
  basis: reported
  validatedWith: 6.47.0
workarounds:
  - summary: >-
      Revoke the role in the console or with `bq`. Check every dataset that lost a member under these releases,
      since upgrading does not clean up.
    risk: Take care to leave access that was granted in other ways.
    snippet: |
      bq show --format=prettyjson <project>:<dataset>
resolution: fixed
versions:
  - event: introduced
    version: 5.42.0
    evidence: source
  - event: fixed
    version: 6.6.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/19682
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/19343
  pullRequest: 19682
  commit: cbd6cbe5d2243a60431f6f95220150f86a248cb7
evidence: source
notes: >-
  The merging code was checked on every release from 4.0.0; no 5.x release has the fix. The plan is an ordinary
  one, so the signature is only a hint.
signatures:
  - because: a member is destroyed, which on these releases revokes nothing
    confidence: low
    when:
      any:
        - { change: { action: [delete, replace] } }
        - { resource: { did: delete } }
    matches: [destroyed.txt]
    lookalikes: [created.txt]
