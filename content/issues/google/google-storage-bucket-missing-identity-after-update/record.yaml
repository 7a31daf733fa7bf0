format: 1
id: google-storage-bucket-missing-identity-after-update
title: Updating a bucket on 7.34.0 fails with Missing Resource Identity After Update
provider: hashicorp/google
resourceTypes: [google_storage_bucket]
attributes: []
symptom: upgrade-regression
severity: blocks-apply
defectClass: null
summary: >-
  With provider 7.34.0 and an older Terraform, an update of a bucket ends in "Missing Resource Identity After
  Update". A maintainer reproduced it on Terraform 1.5.7, and could not on 1.14.0.
rootCause: >-
  7.34.0 gave buckets a resource identity, but set it only when reading. Newer Terraform versions carry the identity
  over from state into an update. Older ones do not know of identities, so the update ended without one and the
  provider's own check failed. 7.35.0 sets it in the update too.
repro:
  steps:
    - Apply the configuration with provider 7.34.0 and Terraform 1.5.7.
    - Change `force_destroy`, and apply.
  expected: The bucket is updated.
  actual: The apply fails with the identity error.
  basis: reported
  validatedWith: 7.33.0
workarounds:
  - summary: Go back to 7.33.0, then plan again.
    risk: The error comes after the request was sent, so the bucket may already have changed.
    snippet: |
      version = "~> 7.33, != 7.34.0"
    from: 7.34.0
    before: 7.35.0
resolution: fixed
versions:
  - event: introduced
    version: 7.34.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/issues/27596
  - event: fixed
    version: 7.35.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-google/pull/27605
    note: A 7.34.1 was prepared but not released.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/27596
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/27595
  pullRequest: 27605
  commit: 9b9e2e15797d09f67eb3fd07cb8a645d4512b2a6
evidence: source
notes: >-
  Checked against the source, the changelog and the fixing pull request. Why only older Terraform versions fail
  is inferred.
signatures:
  - because: a bucket's update returned no resource identity
    confidence: high
    when:
      error: { says: Missing Resource Identity After Update }
    matches: [error.txt]
    lookalikes: [denied.txt]
