format: 1
id: ibm-container-addons-installed-addon-recreated
title: An installed cluster add-on is removed and added again in the plan
provider: ibm-cloud/ibm
resourceTypes: [ibm_container_addons]
attributes: [addons]
symptom: perpetual-diff
severity: noise
defectClass: set-churn
summary: >-
  A plan removes the whole `addons` block of an add-on that is installed and healthy, and adds it again. It was
  reported for OpenShift Data Foundation. Read such a plan with care, since removing a storage add-on can take its
  volumes offline.
rootCause: null
repro:
  steps:
    - Apply the configuration to an OpenShift cluster.
    - Plan again.
  expected: No changes.
  actual: An update in place that removes the add-on's block.
  basis: reported
workarounds:
  - summary: >-
      Set `version` to the one that the removed block shows, and give every other installed add-on a block too.
    risk: >-
      Applying uninstalls any add-on that the plan removes and does not add back. Switching to `manage_all_addons =
      false` does not spare it in that apply, so list them all first. You must raise the version yourself when an
      add-on is upgraded, to the one that is installed. If you ask for its `target_version` and that is not in
      `allowed_upgrade_versions`, the apply uninstalls the add-on and installs it again without your parameters. This
      is derived from the source and was not confirmed in the thread.
resolution: open
versions: []
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6290
evidence: thread
notes: >-
  The cause was not established, and only the first part of the plan was seen. In 2.5.0 a block's identity is its name
  and version, so a version that is left out or differs from the installed one shows as a removal and an addition. A
  deliberate upgrade looks the same.
signatures:
  - because: a whole `addons` block is removed, as it also is in a deliberate upgrade
    confidence: low
    when:
      change: { action: update, has: { path: addons, action: remove } }
    matches: [churn.txt]
    lookalikes: [added.txt]
