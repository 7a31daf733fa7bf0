format: 1
id: ibm-kms-instance-policies-drift
title: Key Protect instance policies that you never configured show as changes
provider: ibm-cloud/ibm
resourceTypes: [ibm_kms_instance_policies]
attributes: [dual_auth_delete, rotation, metrics, key_create_import_access]
symptom: perpetual-diff
severity: noise
defectClass: server-default
summary: >-
  A plan removes a policy block, such as `rotation` or `metrics`, that the configuration never had, or reports changes
  to outputs built from the resource. It happens when the instance has a policy that was set somewhere else or
  earlier.
rootCause: >-
  On each refresh the provider stored all four kinds of policy, whether or not you had configured them. Applying the
  removal sends nothing for the missing block, so the next refresh brings it back. The fix refreshes only the policies
  that are already tracked.
repro:
  steps:
    - Apply the configuration with provider 1.62.0.
    - Turn on the instance's rotation policy in the console, and plan.
  expected: No changes, since rotation is not managed here.
  actual: An update in place that removes the `rotation` block, again after each apply.
  basis: derived
workarounds:
  - summary: Declare each policy that the plan wants to remove, with the values that it shows.
    risk: >-
      Terraform then owns those policies and undoes edits made elsewhere. Copy `dual_auth_delete` with care, as it
      decides whether deleting a key needs two people.
    snippet: |
      rotation {
        enabled        = "<old value in your plan>"
        interval_month = "<old value in your plan>"
      }
resolution: fixed
versions:
  - event: introduced
    version: 1.48.0-beta0
    evidence: source
    note: The first release with the resource.
  - event: seen
    version: 1.62.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5163
  - event: fixed
    version: 1.65.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5308
    note: >-
      A block that is already in state counts as tracked, so after the upgrade the plan removes it one last time. That
      leaves the policy as it is. A follow-up, pull request 5346, is in 1.65.1.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5163
  pullRequest: 5308
  commit: 514c73d6fd4a16f88109a23036a7b7361a414c46
evidence: source
notes: >-
  The thread names "1.56.0-beta0" as the fix. That release exists and lacks it; 1.65.0-beta0 is meant. The plan and
  the workaround are derived from the source. The same thread asks about `tolist([])` in outputs, which is no bug and
  has its own record.
signatures:
  - because: the plan removes a whole policy block, which is this bug if your configuration never had it
    confidence: low
    when:
      change:
        action: update
        has:
          path: [dual_auth_delete, rotation, metrics, key_create_import_access]
          action: remove
    matches: [block-removed.txt]
    lookalikes: [interval-edited.txt]
  - because: a refresh added a policy block to state, and the plan removes one
    confidence: medium
    when:
      all:
        - drift:
            has:
              path: [dual_auth_delete, rotation, metrics, key_create_import_access]
              action: add
        - change:
            action: update
            has:
              path: [dual_auth_delete, rotation, metrics, key_create_import_access]
              action: remove
    matches: [refreshed-then-removed.txt]
    lookalikes: [interval-edited.txt]
  - because: an output holds instance policies, which changed from run to run on affected releases
    confidence: low
    when:
      output: { path: ["**.key_create_import_access", "**.key_create_import_access.**"] }
    matches: [output.txt]
    lookalikes: [interval-edited.txt]
