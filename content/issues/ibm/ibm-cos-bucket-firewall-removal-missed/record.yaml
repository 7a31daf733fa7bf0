format: 1
id: ibm-cos-bucket-firewall-removal-missed
title: A bucket firewall removed outside Terraform goes unnoticed
provider: ibm-cloud/ibm
resourceTypes: [ ibm_cos_bucket ]
attributes: [ allowed_ip, hard_quota ]
symptom: undetected-drift
severity: silently-wrong
defectClass: drift-missed
summary: >-
  If someone deletes all of a bucket's allowed addresses in the console, Terraform still reports no changes while the
  bucket accepts requests from any address. A removed `hard_quota` is missed in the same way.
rootCause: >-
  The provider updated `allowed_ip` and `hard_quota` only when the service returned a value, so an absent firewall
  left the old list in state.
repro:
  steps:
    - Apply the configuration from an allowed address.
    - Delete the firewall in the console, and plan.
  expected: An update that restores the addresses.
  actual: No changes.
  basis: derived
workarounds:
  - summary: Check the firewall in the console. To send it again, make any real edit to `allowed_ip` and apply.
    risk: A list that leaves out the address Terraform runs from locks Terraform out of the bucket.
resolution: fixed
versions:
  - event: seen
    version: 1.44.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.44.0
  - event: fixed
    version: 1.44.1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/dad7a5136d391cdb3bf6d25af2328b4ccda55d79
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3894
  commit: dad7a5136d391cdb3bf6d25af2328b4ccda55d79
evidence: source
notes: >-
  The commit names the issue. It is the 1.44.1 backport; the main line carries the same change as 8a02b05d0.
signatures:
  - because: the configuration sets a firewall or quota and the plan has nothing to do
    confidence: low
    when:
      all:
        - { config: { has: { path: [ allowed_ip, hard_quota ], value: { not: null } } } }
        - { noChanges: true }
    matches: [ with-configuration.txt ]
    lookalikes: [ no-changes.txt, quota.txt ]
  - because: a plan with a bucket has nothing to do, which is also how a lost firewall looks
    confidence: low
    when: { all: [ { resource: {} }, { noChanges: true } ] }
    matches: [ no-changes.txt ]
    lookalikes: [ quota.txt ]
