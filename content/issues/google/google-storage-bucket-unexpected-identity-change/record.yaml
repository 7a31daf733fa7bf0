format: 1
id: google-storage-bucket-unexpected-identity-change
title: Plans for an imported bucket fail now and then with Unexpected Identity Change
provider: hashicorp/google
resourceTypes: [google_storage_bucket]
attributes: [project]
symptom: apply-error
severity: blocks-apply
defectClass: null
summary: >-
  After a bucket has been imported, some plans stop during the refresh with "Unexpected Identity Change". The
  report says that the `project` in the bucket's identity differs from one read to the next.
rootCause: >-
  Not confirmed. A bucket's identity holds its name and project, and must never change. When state has no project,
  as after an import by name alone, the provider looks one up through the Compute API and falls back to its own
  default if that fails, so two reads can disagree.
repro:
  steps:
    - Import an existing bucket into the configuration by its name alone, with provider 7.40.0.
    - Plan several times.
  expected: No changes.
  actual: Some plans fail with the identity error.
  basis: reported
  validatedWith: 7.33.0
workarounds:
  - summary: Remove the bucket from state and import it with its project, so that no look-up is needed.
    risk: >-
      The bucket itself is untouched, but no other run may apply between the two commands. Write the project exactly
      as the bucket's `project` argument has it. The import does not check it, and any other value, even the project's
      number, makes the next plan replace the bucket. This follows from the source and has not been confirmed in
      the thread.
    snippet: |
      terraform state rm 'google_storage_bucket.<name>'
      terraform import 'google_storage_bucket.<name>' '<project>/<bucket>'
resolution: open
versions:
  - event: introduced
    version: 7.34.0
    evidence: source
    note: Buckets have no identity before this release.
  - event: seen
    version: 7.40.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-google/issues/28651
  - event: seen
    version: 7.45.0
    evidence: source
    note: The look-up and its fallback are still there.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/28651
evidence: thread
notes: >-
  There is one report, which is open. The cause is inferred from the code that reads a bucket in 7.45.0.
signatures:
  - because: a bucket's identity differed from the stored one
    confidence: high
    when:
      error: { says: Unexpected Identity Change }
    matches: [error.txt]
    lookalikes: [denied.txt]
