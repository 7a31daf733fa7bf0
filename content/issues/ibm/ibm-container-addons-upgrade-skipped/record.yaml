format: 1
id: ibm-container-addons-upgrade-skipped
title: An add-on is not upgraded unless you ask for its target version
provider: ibm-cloud/ibm
resourceTypes: [ibm_container_addons]
attributes: [addons.version]
symptom: apply-error
severity: blocks-apply
defectClass: null
summary: >-
  Asking for a version that is in `allowed_upgrade_versions` but is not the `target_version`, such as the next minor
  release of Istio, plans an update. The apply fails with "The given addon is not provided with upgradable or
  updatable version".
rootCause: >-
  The provider made the upgrade call only when the new version was both allowed and equal to `target_version`. An
  add-on that is two versions behind has no such version. The fix asks only that it be allowed.
repro:
  steps:
    - >-
      Apply the configuration with provider 1.38.2, on a cluster where the add-on's target is two versions ahead.
    - Raise `version` by one minor version, and apply.
  expected: The add-on is upgraded.
  actual: The apply fails, and the add-on is not upgraded.
  basis: derived
workarounds:
  - summary: Upgrade the add-on with `ibmcloud ks cluster addon update`, then set `version` to match.
    risk: >-
      The change bypasses review, and an add-on cannot be downgraded. Do not ask Terraform for the target version
      instead: if that is not in `allowed_upgrade_versions`, the apply uninstalls the add-on and installs it again,
      although the plan shows an update in place.
resolution: fixed
versions:
  - event: introduced
    version: 1.32.1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/5add046d80833f604674efe4a9d93bb96146022c
  - event: fixed
    version: 1.39.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/c6e167de37c559861d4ae65ffa83b3c65d623d5a
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3584
  commit: c6e167de37c559861d4ae65ffa83b3c65d623d5a
evidence: source
notes: >-
  The fixing commit names the issue. The plan looks like that of any add-on upgrade, so it is only a hint. So is the
  error, which later releases also give for a version that is neither allowed nor the target.
signatures:
  - because: an installed add-on with upgrades available is swapped for another version
    confidence: low
    when:
      change:
        action: update
        has:
          path: [addons.allowed_upgrade_versions, addons.target_version]
          action: remove
    matches: [upgrade.txt]
    lookalikes: [added.txt]
  - because: the provider refuses the version of an add-on
    confidence: low
    when: { error: { says: addon is not provided with upgradable or updatable version } }
    matches: [refused.txt]
    lookalikes: [added.txt]
