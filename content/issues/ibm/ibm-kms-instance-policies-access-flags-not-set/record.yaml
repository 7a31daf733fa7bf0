format: 1
id: ibm-kms-instance-policies-access-flags-not-set
title: key_create_import_access flags do not reach the instance as written
provider: ibm-cloud/ibm
resourceTypes: [ ibm_kms_instance_policies ]
attributes: [ key_create_import_access ]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  The flags of a `key_create_import_access` policy apply without an error but end up with other values on the
  instance, so it may allow kinds of key that you meant to forbid.
rootCause: >-
  The fault was in the Key Protect Go client. The provider's fix is a move from version 0.9.0 of that client to 0.10.0.
repro:
  steps:
    - Apply the configuration.
    - Read the instance's policies in the console.
  expected: The flags match the configuration.
  actual: They differ.
  basis: reported
workarounds:
  - summary: Set the policy in the console or with the Key Protect CLI, and leave the block out.
    risk: >-
      The setting is then outside review, and on these releases Terraform may plan to remove a policy that it did not
      configure. Before 1.65.0 the resource needs at least one policy block. If this is the only one, remove the
      resource, which leaves the policies in place.
resolution: fixed
versions:
  - event: seen
    version: 1.50.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4340
  - event: fixed
    version: 1.53.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/4467
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4340
  pullRequest: 4467
  commit: 24d6ca4d24764a1b343ec6c494156181d7fcdff7
evidence: source
notes: >-
  The commit names the issue. The client's own change was not read, so which flags go wrong is not stated here.
signatures:
  - because: the `key_create_import_access` policy is set or changes
    confidence: low
    when:
      any:
        - change: { action: [ create, update ], has: { path: key_create_import_access.* } }
        - { config: { has: { path: key_create_import_access } } }
    matches: [ flags.txt, with-configuration.txt ]
    lookalikes: [ rotation.txt ]
