format: 1
id: ibm-cos-bucket-imported-key-replaced
title: Imported encrypted bucket is replaced because its key lands in the other argument
provider: ibm-cloud/ibm
resourceTypes: [ ibm_cos_bucket ]
attributes: [ key_protect, kms_key_crn ]
symptom: import-diff
severity: destroys-data
defectClass: never-read-back
summary: >-
  After you import an encrypted bucket whose configuration uses `key_protect`, the plan replaces it: `key_protect` is
  added and `kms_key_crn` is removed, with the same key on both lines. `force_delete` is on by default, so applying
  can delete the objects too.
rootCause: >-
  Two arguments name the same key, and both force replacement. The provider stored the key under `key_protect` only if
  state already had that argument, which is never so after an import, and otherwise under `kms_key_crn`. The fix
  stores it under both and marks both as computed.
repro:
  steps:
    - Import a bucket that is encrypted with a Key Protect root key, using the configuration.
    - Plan.
  expected: No changes.
  actual: The bucket must be replaced, with the key moving from `kms_key_crn` to `key_protect`.
  basis: derived
workarounds:
  - summary: Rename `key_protect` to `kms_key_crn` in the configuration of the imported bucket.
    risk: >-
      Low for an imported bucket. Before 2.5.0 the same rename replaces any bucket that Terraform created with
      `key_protect`, so take care in a shared module.
    snippet: |
      kms_key_crn = var.root_key_crn # in place of key_protect
    from: 1.55.0-beta0
resolution: fixed
versions:
  - event: introduced
    version: 1.55.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.55.0-beta0
    note: The release that added `kms_key_crn`.
  - event: fixed
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/6901
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/6901
  pullRequest: 6901
  commit: 9d5a0de7d11ef9bd766da6fa8f077a3eb23ccfe5
evidence: source
notes: >-
  The pull request links no issue. The plan and the workaround are derived from its diff. Before 1.55.0 an import
  stored no key at all, which has its own record.
signatures:
  - because: the key leaves `kms_key_crn` and appears in `key_protect`, forcing replacement
    confidence: high
    distinctive: true
    when:
      change:
        has:
          all:
            - { path: kms_key_crn, before: { is: set }, after: null, forces: true }
            - { path: key_protect, before: null, after: { is: set } }
    matches: [ imported.txt ]
    lookalikes: [ new-key.txt ]
  - because: "`kms_key_crn` goes to null and forces replacement"
    confidence: medium
    distinctive: true
    when:
      change: { has: { path: kms_key_crn, before: { is: set }, after: null, forces: true } }
    matches: [ imported.txt, cut-short.txt ]
    lookalikes: [ new-key.txt ]
