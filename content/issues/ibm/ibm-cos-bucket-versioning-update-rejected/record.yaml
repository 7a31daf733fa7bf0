format: 1
id: ibm-cos-bucket-versioning-update-rejected
title: Every update of a bucket with an expiry rule fails with InvalidBucketState
provider: ibm-cloud/ibm
resourceTypes: [ ibm_cos_bucket ]
attributes: [ object_versioning, expire_rule ]
symptom: upgrade-regression
severity: blocks-apply
defectClass: bad-request
summary: >-
  After an upgrade to 1.26.0, updating a bucket that has an expiry rule fails with "Versioning cannot be enabled for a
  bucket with expiration lifecycle actions", although the configuration never mentions versioning.
rootCause: >-
  The provider stored an empty `object_versioning` block for buckets that had never been versioned. The plan removed
  it, and the update sent that as a request to suspend versioning, which the service refused for a bucket with expiry
  rules.
repro:
  steps:
    - Apply the configuration with 1.26.0.
    - Change `days`, and apply.
  expected: The rule is updated.
  actual: The apply fails with `InvalidBucketState`.
  basis: derived
workarounds:
  - summary: Hold 1.25.0.
    risk: You cannot manage `object_versioning` there.
    from: 1.26.0
    before: 1.26.2
resolution: fixed
versions:
  - event: introduced
    version: 1.26.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2727
  - event: fixed
    version: 1.26.2
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2727
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2727
evidence: source
notes: >-
  The cause is derived from the fix (85596f281). It is already in 1.26.1, which has the same code as 1.26.2 but was
  published with checksums that fail, so the changelog says not to use it.
signatures:
  - because: the service refused a versioning change because the bucket has expiry rules
    confidence: high
    distinctive: true
    when: { error: { says: Versioning cannot be enabled for a bucket with expiration } }
    matches: [ rejected.txt ]
    lookalikes: [ name-taken.txt ]
  - because: a disabled `object_versioning` block is removed
    confidence: low
    when:
      change:
        has:
          path: object_versioning
          action: remove
          has: { path: enable, before: false }
    matches: [ empty-block.txt ]
    lookalikes: [ quota.txt ]
