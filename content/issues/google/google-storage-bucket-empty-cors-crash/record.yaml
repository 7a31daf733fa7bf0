format: 1
id: google-storage-bucket-empty-cors-crash
title: Provider crashes on a bucket with an empty cors block
provider: hashicorp/google
resourceTypes: [google_storage_bucket]
attributes: [cors]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  Creating or updating a bucket crashes the provider if a `cors` block has nothing in it. A module can produce
  such a block when all its CORS inputs are null or empty.
rootCause: >-
  An empty block reaches the provider as nil, and the code that builds the request took it for a map without checking.
repro:
  steps:
    - Apply the configuration with provider 7.4.0.
  expected: The bucket is created.
  actual: The provider panics in `expandCors`.
  basis: derived
  validatedWith: 7.33.0
workarounds:
  - summary: >-
      Leave out the `cors` block when it has no settings. In a `dynamic` block, filter such entries out of `for_each`.
    risk: None. An empty block allows no origin.
resolution: fixed
versions:
  - event: seen
    version: 4.0.0
    evidence: source
  - event: fixed
    version: 7.5.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/24476
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/pull/24476
  pullRequest: 24476
  commit: 03401f484487e9592c597c7702912dedd599b94f
evidence: source
notes: >-
  The function was checked on every release from 4.0.0. No report in the provider was found, so the issue is the
  fixing pull request. The stack is derived from the source.
signatures:
  - because: the stack trace passes through the code that reads a bucket's `cors` blocks
    confidence: high
    distinctive: true
    when:
      any:
        - { frame: { function: google/services/storage.expandCors } }
        - { frame: { function: google-beta/services/storage.expandCors } }
        - { frame: { function: google/google.expandCors } }
    matches: [panic.txt]
    lookalikes: [other-panic.txt]
