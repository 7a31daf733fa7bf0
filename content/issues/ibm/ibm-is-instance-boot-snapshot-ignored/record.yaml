format: 1
id: ibm-is-instance-boot-snapshot-ignored
title: Pointing an instance's boot volume at another snapshot plans no change
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_instance]
attributes: [boot_volume.snapshot]
symptom: ignored-change
severity: silently-wrong
defectClass: removal-ignored
summary: >-
  Change `snapshot` in `boot_volume`, for example to restore an earlier state, and the plan says "No changes". The
  instance keeps running from its old disk.
rootCause: >-
  Every difference after creation was suppressed: up to 1.39.2 for the whole `boot_volume` block, and from 1.40.0 for
  the argument itself. The fix lets it force replacement.
repro:
  steps:
    - Apply the configuration with provider 1.42.0.
    - Change `snapshot` to another id, and plan.
  expected: The instance is replaced by one that boots from the new snapshot.
  actual: No changes.
  basis: derived
workarounds:
  - summary: Ask for the replacement yourself.
    risk: >-
      The boot volume and all that was written to it are deleted, so take a snapshot first. An ignored edit that you
      leave in place causes the same replacement once you upgrade.
    destructive: true
    snippet: |
      terraform apply -replace='ibm_is_instance.<name>'
    before: 1.43.0-beta0
resolution: fixed
versions:
  - event: introduced
    version: 1.28.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.28.0/ibm/resource_ibm_is_instance.go
    note: The first release with the argument.
  - event: fixed
    version: 1.43.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/3829
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3819
  pullRequest: 3829
  commit: b77c823fbbd59d1b9ca1128e6005bdff9c22324a
evidence: source
notes: >-
  The schema was compared at 1.28.0, 1.39.2, 1.40.0-beta0, 1.42.0 and the fix. The workaround is derived from it.
signatures:
  - because: the instance boots from a snapshot, and the plan finds nothing to do
    confidence: medium
    when:
      all: [{ config: { has: { path: boot_volume.snapshot } } }, { noChanges: true }]
    matches: [with-configuration.txt]
    lookalikes: [renamed.txt]
  - because: an instance is in the run and the plan finds nothing to do, which is all that an ignored edit shows
    confidence: low
    when:
      all: [{ resource: {} }, { noChanges: true }]
    matches: [no-changes.txt]
    lookalikes: [renamed.txt]
