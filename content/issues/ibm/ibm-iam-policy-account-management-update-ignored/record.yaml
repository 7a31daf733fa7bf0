format: 1
id: ibm-iam-policy-account-management-update-ignored
title: Switching account_management on a policy never takes effect
provider: ibm-cloud/ibm
resourceTypes: [ ibm_iam_access_group_policy, ibm_iam_service_policy, ibm_iam_user_policy ]
attributes: [ account_management ]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  Changing only `account_management` plans an update and applies cleanly, but the policy keeps its old scope and the
  next plan shows the same change.
rootCause: The provider sent an update only when `roles` or `resources` had changed.
repro:
  steps:
    - Apply the configuration.
    - Set `account_management = true`, apply, and plan.
  expected: No changes.
  actual: "`account_management` goes from false to true again."
  basis: derived
workarounds:
  - summary: Taint the policy so that it is created afresh.
    risk: >-
      Its subjects lose that access for a moment. Do not do this to the policy that Terraform itself relies on.
    destructive: true
    before: 1.11.0
resolution: fixed
versions:
  - event: seen
    version: 1.7.1
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1551
  - event: fixed
    version: 1.11.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/98ac4894b65de8b6455fd27783c12d8cdd5845c2
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1551
  commit: 98ac4894b65de8b6455fd27783c12d8cdd5845c2
evidence: source
notes: >-
  The commit names the issue and changes all three resources. The plan looks exactly like a change that works.
signatures:
  - because: "`account_management` changes and nothing else would trigger the update"
    confidence: low
    when:
      change:
        action: update
        has: { all: [ { path: account_management }, { none: [ { path: [ roles, resources ] } ] } ] }
    matches: [ switched.txt ]
    lookalikes: [ role-added.txt ]
