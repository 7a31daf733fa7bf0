format: 1
id: ibm-cos-bucket-key-not-imported
title: Importing a bucket leaves out its encryption key, so the plan replaces it
provider: ibm-cloud/ibm
resourceTypes: [ ibm_cos_bucket ]
attributes: [ key_protect ]
symptom: import-diff
severity: destroys-data
defectClass: never-read-back
summary: >-
  State has no `key_protect` after an encrypted bucket is imported. The next plan adds the key, which forces
  replacement of a bucket that already uses it. From 1.55.0 the key is imported, but only as `kms_key_crn`: a
  configuration that keeps `key_protect` needs 2.5.0.
rootCause: >-
  From 1.8.0 the provider did not store the key that the service reports for a bucket. It only remembered the value
  given at creation. Until 1.22.0 the difference was hidden.
repro:
  steps:
    - Import a bucket that is encrypted with a root key.
    - Plan.
  expected: No changes.
  actual: "`key_protect` is added and forces replacement."
  basis: derived
workarounds:
  - summary: Confirm in the console that the bucket uses this key, then ignore the argument.
    risk: >-
      Terraform will not notice if the configuration names the wrong key. A bucket cannot change its key, so no
      in-place edit is lost. From 1.55.0 to 2.4.0 the rule no longer protects an imported bucket, which is then
      replaced over `kms_key_crn`. Rename the argument to that when you upgrade.
    snippet: |
      lifecycle {
        ignore_changes = [key_protect]
      }
    before: 1.55.0-beta0
resolution: fixed
versions:
  - event: seen
    version: 1.22.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.22.0/ibm/resource_ibm_cos_bucket.go
    note: The argument forces replacement from here, and is not read back.
  - event: seen
    version: 1.36.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3394
  - event: fixed
    version: 1.55.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/4618
    note: For configurations that use the new `kms_key_crn`.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3394
  pullRequest: 4618
  commit: 946b4bf25ac3c55177a779607778cea8d718059b
evidence: source
notes: >-
  The fix was read; the plan is derived from it. The same commit brought a crash that 1.56.0 ends. Adding a key to a
  bucket that really is unencrypted gives the same plan, and that replacement is correct.
signatures:
  - because: >-
      the key is missing from state and forces replacement, as after an import; if you are adding encryption to
      something that has none, the replacement is real
    confidence: medium
    distinctive: true
    when:
      change:
        has:
          all:
            - { path: key_protect, before: null, after: { is: set }, forces: true }
            - { none: [ { path: kms_key_crn, before: { is: set } } ] }
    matches: [imported.txt, fragment.txt]
    lookalikes: [ new-key.txt ]
  - because: the key is missing from what is being imported, and forces replacement
    confidence: high
    when:
      change: { imported: true, has: { all: [{ path: key_protect, before: { is: empty }, after: { is: set }, forces: true }, { none: [{ path: kms_key_crn, before: { is: set } }] }] } }
    matches: [import-block.txt]
    lookalikes: [new-key.txt]
