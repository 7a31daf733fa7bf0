format: 1
id: ibm-cos-bucket-added-key-ignored
title: Adding key_protect to an existing bucket does nothing
provider: ibm-cloud/ibm
resourceTypes: [ ibm_cos_bucket ]
attributes: [ key_protect ]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  Setting `key_protect` on a bucket that already exists applies without an error, but the bucket does not use the key
  and state does not hold it.
rootCause: >-
  A key can only be chosen when a bucket is created. The provider hid every later difference in the argument where it
  should have forced replacement.
repro:
  steps:
    - Apply without `key_protect`.
    - Add it and plan.
  expected: A plan that replaces the bucket, or an error.
  actual: No changes, and the bucket is not encrypted with your key.
  basis: derived
workarounds:
  - summary: Create a second bucket with the key, copy the objects, then remove the first.
    risk: >-
      Clients must move to the new name, and objects written during the copy can be missed. Removing the first bucket
      deletes what is in it, so compare the two beforehand.
    destructive: true
resolution: fixed
versions:
  - event: introduced
    version: 1.8.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.8.0/ibm/resource_ibm_cos_bucket.go
  - event: seen
    version: 1.13.1
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2310
  - event: fixed
    version: 1.22.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/c316cc2632682d26e1a4308f031d280c707a336a
    note: >-
      From 1.22.0 the same edit replaces the bucket, so look for such configurations before you upgrade.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2310
  commit: c316cc2632682d26e1a4308f031d280c707a336a
  inferred: true
evidence: source
notes: The commit replaces the suppression with forced replacement; its subject names no issue.
signatures:
  - because: a plan with a bucket has nothing to do, which is also how an ignored `key_protect` looks
    confidence: low
    when: { all: [ { resource: {} }, { noChanges: true } ] }
    matches: [ no-changes.txt, with-configuration.txt ]
    lookalikes: [ quota.txt ]
  - because: the configuration sets `key_protect`, which older releases ignore on an existing bucket
    confidence: low
    when: { config: { has: { path: key_protect } } }
    matches: [ with-configuration.txt ]
    lookalikes: [ no-changes.txt, quota.txt ]
