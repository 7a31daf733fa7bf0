format: 1
id: ibm-kms-instance-policies-update-after-apply
title: Instance policies plan an update straight after a clean apply
provider: ibm-cloud/ibm
resourceTypes: [ ibm_kms_instance_policies ]
attributes: [ key_create_import_access ]
symptom: perpetual-diff
severity: noise
defectClass: null
summary: >-
  On 1.65.0 the plan that follows a successful apply updates the instance policies in place. It was reported with
  IBM's all-inclusive key management solution.
rootCause: >-
  Not confirmed. The likely cause is the `key_create_import_access` policy: 1.65.1, a week after the report, changed
  how its five flags are sent when the policy is disabled and how they are read back, and the test output of that
  change shows them differing in a plan.
repro:
  steps:
    - Apply the configuration with 1.65.0.
    - Plan again.
  expected: No changes.
  actual: An update in place.
  basis: reported
workarounds:
  - summary: If the plan shows a disabled `key_create_import_access` policy, leave that block out.
    risk: Untested. Terraform then does not hold the policy at "disabled".
resolution: open
versions:
  - event: seen
    version: 1.65.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5342
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5342
evidence: thread
notes: >-
  The thread is closed, and the changed lines of its plan were not read. Two later changes may have ended it: pull
  request 5346 in 1.65.1, and 5394, which reads back `endpoint_type`, in 1.66.0. Neither is confirmed, so no fixed
  release is given. The configuration is a guess at the smallest case.
signatures:
  - because: >-
      the create and import flags all return to their defaults at once, and the policy is not being switched on
    confidence: medium
    distinctive: true
    when:
      change:
        action: update
        has:
          all:
            - { path: key_create_import_access.create_root_key, before: false, after: true }
            - { path: key_create_import_access.create_standard_key, before: false, after: true }
            - { path: key_create_import_access.import_root_key, before: false, after: true }
            - { none: [ { path: key_create_import_access.enabled } ] }
    matches: [ flags.txt ]
    lookalikes: [ one-flag.txt ]
  - because: the instance policies are updated in place
    confidence: low
    when: { change: { action: update } }
    matches: [ flags.txt ]
    lookalikes: [ created.txt ]
