format: 1
id: ibm-is-instance-keys-ignored
title: Adding or removing a VPC instance's SSH keys plans no change
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_instance]
attributes: [keys]
symptom: ignored-change
severity: silently-wrong
defectClass: removal-ignored
summary: >-
  Edit `keys` on an existing instance and the plan says "No changes". A new key cannot log in and, worse, a key that
  you removed still can.
rootCause: >-
  Keys are given to an instance once, when it first boots, and the API cannot change them later. The provider
  suppresses every difference in `keys` after creation instead of replacing the instance or saying so.
repro:
  steps:
    - Apply the configuration.
    - Swap the key's id for another, and plan.
  expected: A replacement, or a warning that the edit has no effect.
  actual: No changes.
  basis: derived
workarounds:
  - summary: >-
      Edit `authorized_keys` on the instance, by hand or with your configuration management. Keep `keys` up to date
      for the day it is rebuilt.
    risk: Terraform does not see what is on the machine. Test the new key before you remove the old one.
  - summary: Replace the instance, which installs the keys that are now configured.
    risk: >-
      The boot volume and everything on it are deleted. So is every data volume that is set to go with the instance,
      as by `auto_delete_volume` or `delete_volume_on_instance_delete`. The private address may change.
    destructive: true
    snippet: |
      terraform apply -replace='ibm_is_instance.<name>'
resolution: open
versions:
  - event: seen
    version: 1.0.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.0.0/ibm/resource_ibm_is_instance.go
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_instance.go
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5284
  duplicates:
    - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/620
    - https://github.com/ibm-hyper-protect/linuxone-vsi-automation-samples/issues/38
evidence: source
notes: >-
  The suppression is in the source of both releases named. Issue 620, from 2019, describes the same edit and was
  closed as fixed. The last thread is in a project that uses the provider. The workarounds are derived.
signatures:
  - because: the configuration lists an instance's `keys`, and the plan finds nothing to do
    confidence: medium
    when:
      all: [{ config: { has: { path: keys } } }, { noChanges: true }]
    matches: [with-configuration.txt]
    lookalikes: [renamed.txt]
  - because: an instance is in the run and the plan finds nothing to do, which is all that an ignored edit shows
    confidence: low
    when:
      all: [{ resource: {} }, { noChanges: true }]
    matches: [no-changes.txt]
    lookalikes: [renamed.txt]
