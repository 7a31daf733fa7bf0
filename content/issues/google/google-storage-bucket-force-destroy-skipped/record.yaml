format: 1
id: google-storage-bucket-force-destroy-skipped
title: force_destroy deletes no objects, and the destroy fails because the bucket is not empty
provider: hashicorp/google
resourceTypes: [google_storage_bucket]
attributes: [force_destroy]
symptom: apply-error
severity: blocks-apply
defectClass: null
summary: >-
  Destroying a bucket that has `force_destroy = true` fails with a 409 saying that it is not empty. It happens
  when the account lacks `storage.anywhereCaches.list`, which the error does not mention.
rootCause: >-
  The loop that deletes objects first listed the bucket's Anywhere Caches, and ended silently if that failed.
  The provider then tried to delete the bucket with its objects still in it. The fix handles caches and objects
  separately.
repro:
  steps:
    - >-
      Apply the configuration with provider 7.14.0, as an account without `storage.anywhereCaches.list`.
    - Destroy it.
  expected: The object and the bucket are deleted.
  actual: The destroy fails with error 409.
  basis: derived
  validatedWith: 7.33.0
workarounds:
  - summary: >-
      Give the account that runs Terraform the permission `storage.anywhereCaches.list`, for example in a custom
      role.
    risk: >-
      The permission only lists caches. With it, a destroy with `force_destroy` goes on to delete every object.
  - summary: Empty the bucket yourself, old versions of objects included, and destroy again.
    risk: The objects are gone for good, unless soft delete keeps them.
    destructive: true
resolution: fixed
versions:
  - event: introduced
    version: 6.31.1
    evidence: source
    note: The two releases before it fail with a 403 instead.
  - event: fixed
    version: 7.15.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/25655
    note: Until 7.21.0, `force_destroy` can still fail on a bucket with more objects than one page of the listing holds.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/25343
  pullRequest: 25655
  commit: 853f8a022ebb22857a62fcaffac887413dbe879e
  inferred: true
evidence: source
notes: >-
  The delete function was read in 7.14.0 and 7.15.0, and its error handling checked on every release from 4.0.0.
  The fix is tied to the report by its content. The same 409 appears if something writes to the bucket during
  the destroy, or if the permission is missing and `force_destroy` is off.
signatures:
  - because: >-
      Cloud Storage's own refusal to delete a full bucket appears, where the provider would normally have emptied
      it or explained why not
    confidence: medium
    distinctive: true
    when:
      error:
        says:
          - Error 409
          - bucket you tried to delete
          - not empty
        without:
          - could not delete non-empty bucket
    matches: [not-empty.txt]
    lookalikes: [not-forced.txt]
