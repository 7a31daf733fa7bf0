format: 1
id: google-storage-bucket-labels-inconsistent-plan
title: Creating a bucket fails with an inconsistent final plan when a label is not known until apply
provider: hashicorp/google
resourceTypes: [google_storage_bucket]
attributes: [labels]
symptom: apply-error
severity: blocks-apply
defectClass: inconsistent-plan
summary: >-
  If one of a new bucket's labels depends on something made in the same run, such as a random suffix, the apply
  stops with "Provider produced inconsistent final plan", saying that `.labels` was null but is now a map. The
  bucket is not created.
rootCause: >-
  4.40.0 added a rule to hide the labels that Dataplex puts on buckets. With an unknown label, that rule dropped
  the whole map from the plan, and the map then appeared at apply time. The fix marks `labels` as computed, so
  that it is planned as unknown.
repro:
  steps:
    - Apply the configuration from empty state with provider 4.50.0.
  expected: The bucket is created with its label.
  actual: The apply fails on `.labels`.
  basis: reported
  validatedWith: 4.50.0
workarounds:
  - summary: >-
      Apply whatever the label depends on first, then the rest. Running the failed apply again has the same effect.
    risk: None to data, but each new environment needs two runs.
    snippet: |
      terraform apply -target='terraform_data.<name>'
      terraform apply
resolution: fixed
versions:
  - event: introduced
    version: 4.40.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/issues/12804
  - event: fixed
    version: 4.66.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/14594
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/12804
  duplicates:
    - https://github.com/terraform-google-modules/terraform-google-cloud-storage/issues/219
    - https://github.com/terraform-google-modules/terraform-google-cloud-storage/issues/204
  pullRequest: 14594
  commit: ff069d05c3b17a0165839085270f8d778fcce0a5
evidence: source
notes: >-
  Both versions were checked in the schema; how the rule drops the map is inferred. A user on 4.70.0 still had
  a related failure when changing such a label on an existing bucket.
signatures:
  - because: the bucket's `labels` turned out differently at apply time than in the plan
    confidence: high
    when:
      error: { says: invalid new value for .labels }
    matches: [error.txt]
    lookalikes: [taken.txt]
  - because: the provider's final plan for a bucket was inconsistent
    confidence: low
    when:
      error: { says: inconsistent final plan }
    matches: [error.txt]
    lookalikes: [taken.txt]
