format: 1
id: ibm-iam-account-settings-allowed-ips-kept
title: Removing allowed_ip_addresses leaves the account restricted
provider: ibm-cloud/ibm
resourceTypes: [ ibm_iam_account_settings ]
attributes: [ allowed_ip_addresses ]
symptom: ignored-change
severity: silently-wrong
defectClass: removal-ignored
summary: >-
  Deleting `allowed_ip_addresses` from the configuration plans nothing, and sign-in stays limited to the old addresses.
rootCause: The argument was optional and computed, so leaving it out meant "keep what is there".
repro:
  steps:
    - Apply the configuration.
    - Delete the argument, and plan.
  expected: An update that lifts the restriction.
  actual: No changes.
  basis: derived
workarounds:
  - summary: Clear the list in the account's IAM settings in the console.
    risk: You must do it from an allowed address, and the account then accepts sign-in from anywhere.
resolution: fixed
versions:
  - event: seen
    version: 1.34.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.34.0
  - event: fixed
    version: 1.35.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/3260
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3249
  pullRequest: 3260
  commit: c8cffe885b9ddd8177b5205fa3a26ab5cc32cf27
evidence: source
notes: >-
  The commit names the issue; the thread was not read. From 1.35.0 a configuration without the argument plans to
  remove a list that was set in the console.
signatures:
  - because: a plan with the account settings has nothing to do, which is also how an ignored removal looks
    confidence: low
    when: { all: [ { resource: {} }, { noChanges: true } ] }
    matches: [ no-changes.txt ]
    lookalikes: [ mfa.txt ]
