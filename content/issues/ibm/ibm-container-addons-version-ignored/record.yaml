format: 1
id: ibm-container-addons-version-ignored
title: Changing only an add-on's version plans no change
provider: ibm-cloud/ibm
resourceTypes: [ibm_container_addons]
attributes: [addons.version]
symptom: ignored-change
severity: silently-wrong
defectClass: removal-ignored
summary: >-
  Edit `version` in an `addons` block and the plan says "No changes", so the add-on stays on its old version.
rootCause: >-
  The blocks form a set whose members were identified by name alone, so two versions of an add-on counted as the same
  member. The fix adds the version to the identity.
repro:
  steps:
    - Apply the configuration with provider 1.21.0.
    - Raise `version`, and plan.
  expected: The add-on is upgraded.
  actual: No changes.
  basis: derived
workarounds:
  - summary: Upgrade the add-on with `ibmcloud ks cluster addon update`, and keep `version` in step.
    risk: The change bypasses review, and an add-on cannot be downgraded.
resolution: fixed
versions:
  - event: seen
    version: 1.21.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.21.0/ibm/resource_ibm_container_addons.go
  - event: fixed
    version: 1.21.1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/2298
    note: >-
      Give every block the installed `version` before you upgrade. On this release a block without one no longer matches
      state, and applying the plan uninstalls that add-on.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2295
  pullRequest: 2298
  commit: d1abe8502bb4a5f23a940c5ea2bd9cca8e90a0f6
evidence: source
notes: >-
  The issue is known from the changelog, and its thread was not read. The rest is derived from the fix.
signatures:
  - because: the configuration gives an add-on's `version`, and the plan finds nothing to do
    confidence: medium
    when:
      all: [{ config: { has: { path: addons.version } } }, { noChanges: true }]
    matches: [with-configuration.txt]
    lookalikes: [added.txt]
  - because: >-
      cluster add-ons are in the run and the plan finds nothing to do, which is all that an ignored edit shows
    confidence: low
    when:
      all: [{ resource: {} }, { noChanges: true }]
    matches: [no-changes.txt]
    lookalikes: [added.txt]
