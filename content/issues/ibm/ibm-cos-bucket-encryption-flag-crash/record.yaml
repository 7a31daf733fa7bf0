format: 1
id: ibm-cos-bucket-encryption-flag-crash
title: Provider crashes when it reads a bucket whose reply has no encryption flag
provider: ibm-cloud/ibm
resourceTypes: [ ibm_cos_bucket ]
attributes: [ kms_key_crn, key_protect ]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  On 1.55.0 the provider can panic while it creates or refreshes a bucket. During a create the bucket already exists
  by then, and may be missing from state.
rootCause: >-
  New code that reads the encryption key took the value of `IBMSSEKPEnabled` from the HeadBucket reply without
  checking that the service had sent it.
repro:
  steps:
    - Apply the configuration with 1.55.0, where the service omits the encryption header.
  expected: The bucket is created and stored in state.
  actual: A nil pointer panic in `resourceIBMCOSBucketRead`.
  basis: derived
workarounds:
  - summary: Hold 1.54.0, and import any bucket that the crashed run left behind.
    risk: >-
      `kms_key_crn` does not exist there. Writing `key_protect` in its place forces replacement of a bucket that was
      created with `kms_key_crn`, and `key_protect` does the same to any bucket that you import on 1.54.0. Replacement
      deletes the objects, so put `key_protect` in `ignore_changes` for such a bucket and read the plan. When you
      upgrade, give its key as `kms_key_crn`.
    from: 1.55.0-beta0
    before: 1.56.0
resolution: fixed
versions:
  - event: introduced
    version: 1.55.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.55.0-beta0
  - event: fixed
    version: 1.56.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/4723
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4699
  pullRequest: 4723
  commit: 7689de0e912fcfe49eda8c5523845ac52149dcea
evidence: source
notes: >-
  The commit names the issue. The reported stack trace was not read, and it is not known which buckets lack the header.
signatures:
  - because: the provider panicked in the function that reads a bucket
    confidence: high
    distinctive: true
    when:
      all:
        - { frame: { function: cos.resourceIBMCOSBucketRead } }
        - { none: [ { frame: { function: ibm/flex. } } ] }
    matches: [ panic.txt ]
    lookalikes: [ name-taken.txt ]
  - because: the provider stopped responding while it worked on a bucket
    confidence: low
    when:
      all:
        - { resource: {} }
        - any:
            - { error: { says: Plugin did not respond } }
            - { error: { says: Request cancelled } }
            - { error: { says: "rpc error: code = Unavailable" } }
    matches: [ no-response.txt ]
    lookalikes: [ name-taken.txt ]
  - because: the plugin panics during a creation of this type, and the paste ends before the stack trace
    confidence: low
    when:
      all:
        - resource: { did: create }
        - error: { type: "*", says: "panic:" }
        - none: [{ frame: { file: terraform-provider-ibm } }]
    matches: [panic-only.txt]
    lookalikes: [name-taken.txt]
