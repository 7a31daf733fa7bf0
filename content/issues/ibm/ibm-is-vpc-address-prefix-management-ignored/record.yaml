format: 1
id: ibm-is-vpc-address-prefix-management-ignored
title: Switching a VPC between auto and manual address prefixes plans no change
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_vpc]
attributes: [address_prefix_management]
symptom: ignored-change
severity: silently-wrong
defectClass: removal-ignored
summary: >-
  Change `address_prefix_management` on an existing VPC and the plan says "No changes". The VPC keeps the prefixes
  that it has, while a new one built from the same files would differ.
rootCause: >-
  The provider suppressed every difference in this argument once the VPC existed. The fix replaces the VPC instead,
  because the setting only acts at creation.
repro:
  steps:
    - Apply the configuration with provider 1.30.2.
    - Change `auto` to `manual`, and plan.
  expected: A plan that replaces the VPC, or an error.
  actual: No changes.
  basis: reported
workarounds:
  - summary: >-
      Keep the VPC and get the same result by hand. Delete the automatic prefixes that no subnet uses, and declare
      your own with `ibm_is_vpc_address_prefix`.
    risk: >-
      State still holds the old setting. Put that value back in the configuration before you upgrade, or 1.31.0 and
      later will plan to replace the VPC.
resolution: fixed
versions:
  - event: seen
    version: 1.0.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.0.0/ibm/resource_ibm_is_vpc.go
  - event: fixed
    version: 1.31.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/3025
    note: This release replaces imported VPCs by mistake, so go to 1.33.0.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2994
  pullRequest: 3025
  commit: 583131ce13fe18e485aa9fc0587f27234eb431d4
evidence: source
notes: The workaround is derived from how the argument is used, and is not from the thread.
signatures:
  - because: the configuration sets `address_prefix_management`, and the plan finds nothing to do
    confidence: medium
    when:
      all: [{ config: { has: { path: address_prefix_management } } }, { noChanges: true }]
    matches: [with-configuration.txt]
    lookalikes: [replaced-after-fix.txt]
  - because: a VPC is in the run and the plan finds nothing to do, which is all that an ignored edit shows
    confidence: low
    when:
      all: [{ resource: {} }, { noChanges: true }]
    matches: [no-changes.txt]
    lookalikes: [replaced-after-fix.txt]
