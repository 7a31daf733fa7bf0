format: 1
id: google-storage-bucket-object-different-hash
title: Uploading an object fails with an inconsistent final plan about detect_md5hash
provider: hashicorp/google
resourceTypes: [google_storage_bucket_object]
attributes: [detect_md5hash, md5hash, source]
symptom: apply-error
severity: blocks-apply
defectClass: inconsistent-plan
summary: >-
  The apply stops with "Provider produced inconsistent final plan", saying that `.detect_md5hash` was a hash but
  is now "different hash". It happens when the file in `source` is rewritten, or is missing, between plan and
  apply, as with an archive built in another CI job.
rootCause: >-
  The provider hashes the local file while planning, and plans the placeholder "different hash" if the file is
  absent or does not match the object. Terraform plans again during the apply. If the file has changed by then,
  the two plans disagree.
repro:
  steps:
    - Apply the configuration.
    - Change `release`, and apply again.
  expected: The file is rewritten and uploaded.
  actual: The apply fails on `detect_md5hash`.
  basis: derived
  validatedWith: 7.33.0
workarounds:
  - summary: >-
      Give `source_md5hash` a hash that is known without reading the file. The provider then no longer plans
      "different hash".
    risk: >-
      Adding the argument uploads the object again, and after that only a new value does. Such an upload leaves out
      the object's own `kms_key_name`, so the bucket's default encryption applies. A file that differs from the
      object still shows as an update, which uploads nothing.
    snippet: |
      source_md5hash = md5(local.release) # or the hash that your archive step gives
    from: 6.41.0
  - summary: >-
      For small text, pass it as `content` instead of through a file. In CI, carry the built file from the plan
      job to the apply job.
    risk: >-
      `content` is stored in state, and is not suitable for binary files. Taking `source` off an existing object
      replaces it, so it is missing for a moment.
    destructive: true
resolution: open
versions:
  - event: seen
    version: 5.35.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-google/issues/18618
  - event: seen
    version: 7.10.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-google/issues/25181
  - event: seen
    version: 7.45.0
    evidence: source
    note: The file still decides `detect_md5hash` at plan time unless `source_md5hash` is set.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/18618
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/25181
    - https://github.com/hashicorp/terraform-provider-google/issues/25919
evidence: source
notes: >-
  The comparison was read in 7.45.0. The first thread is closed and the two later ones are open; whether those
  reporters had set `source_md5hash` was not checked.
signatures:
  - because: '`detect_md5hash` came out differently at apply time than in the plan'
    confidence: high
    distinctive: true
    when:
      error: { says: invalid new value for .detect_md5hash }
    matches: [error.txt]
    lookalikes: [no-file.txt]
  - because: an object's checksum was known in the plan and unknown at apply time
    confidence: medium
    when:
      any:
        - { error: { says: invalid new value for .md5hash } }
        - { error: { says: invalid new value for .crc32c } }
    matches: [checksum.txt]
    lookalikes: [no-file.txt]
