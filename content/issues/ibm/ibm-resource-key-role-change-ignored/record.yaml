format: 1
id: ibm-resource-key-role-change-ignored
title: Changing the role of a service credential plans nothing
provider: ibm-cloud/ibm
resourceTypes: [ ibm_resource_key ]
attributes: [ role ]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  An edit to `role` shows no changes and the credentials keep their old rights.
rootCause: >-
  A key's role cannot be changed, and the provider hid the difference where it should have forced replacement.
repro:
  steps:
    - Apply the configuration.
    - Change `role`, and plan.
  expected: A plan that replaces the key.
  actual: No changes.
  basis: derived
workarounds:
  - summary: Taint the key, or create a second key with the new role and retire the first.
    risk: Tainting revokes the credentials at once; a second key lets you move applications first.
    destructive: true
    before: 1.21.1
resolution: fixed
versions:
  - event: seen
    version: 1.13.1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.13.1
  - event: fixed
    version: 1.21.1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/2261
    note: >-
      From 1.21.1 the same difference replaces the key, so an old, forgotten edit surfaces when you upgrade.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2182
  pullRequest: 2261
  commit: 806c0fed9d3ab6673d54404f633d22e07c7b256e
evidence: source
notes: The suppression and its removal were checked in the source.
signatures:
  - because: a plan with a key has nothing to do, which is also how an ignored `role` looks
    confidence: low
    when: { all: [ { resource: {} }, { noChanges: true } ] }
    matches: [ no-changes.txt ]
    lookalikes: [ promoted.txt ]
