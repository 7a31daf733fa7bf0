format: 1
id: google-storage-bucket-destroy-anywhere-caches-denied
title: Destroying a bucket on 6.30.0 or 6.31.0 needs the permission storage.anywhereCaches.list
provider: hashicorp/google
resourceTypes: [google_storage_bucket]
attributes: []
symptom: upgrade-regression
severity: blocks-apply
defectClass: null
summary: >-
  Destroying any bucket fails with a 403 for `storage.anywhereCaches.list`, although the bucket has no cache and
  the same account could destroy buckets before.
rootCause: >-
  6.30.0 began to list a bucket's Anywhere Caches before deleting it, and gave up if the listing failed. 6.31.1
  goes on to try the deletion.
repro:
  steps:
    - >-
      Apply the configuration with provider 6.30.0, as an account without `storage.anywhereCaches.list`.
    - Destroy it.
  expected: The bucket is deleted.
  actual: The destroy fails with error 403.
  basis: reported
  validatedWith: 6.47.0
workarounds:
  - summary: >-
      Give the account that runs Terraform the permission `storage.anywhereCaches.list`, for example in a custom
      role.
    risk: >-
      The permission only lists caches. With it, a destroy with `force_destroy` goes on to delete every object.
resolution: fixed
versions:
  - event: introduced
    version: 6.30.0
    evidence: source
  - event: fixed
    version: 6.31.1
    evidence: source
    note: Enough for empty buckets. `force_destroy` needs the permission until 7.15.0.
    url: https://github.com/hashicorp/terraform-provider-google/pull/22442
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/22359
  pullRequest: 22442
  commit: 5a6f15e42076f570266dd0f15437848efd579bab
evidence: source
notes: >-
  The delete function was checked on every release from 4.0.0. The example follows Cloud Storage's usual wording
  for a missing permission.
signatures:
  - because: the permission to list Anywhere Caches is missing
    confidence: high
    distinctive: true
    when: { error: { says: ['403', storage.anywhereCaches.list] } }
    matches: [denied.txt]
    lookalikes: [cannot-delete.txt]
