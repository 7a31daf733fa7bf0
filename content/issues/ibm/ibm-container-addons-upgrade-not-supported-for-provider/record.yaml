format: 1
id: ibm-container-addons-upgrade-not-supported-for-provider
title: Upgrading the VPC block storage add-on fails as not supported for the given provider
provider: ibm-cloud/ibm
resourceTypes: [ibm_container_addons]
attributes: [addons.version]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  Raising the version of `vpc-block-csi-driver` fails with status 400 and code `Ec98d`, saying that the add-on is not
  supported for the given provider, even on a VPC cluster.
rootCause: >-
  The provider used the API's upgrade call for every change of version, but some add-ons cannot be upgraded in place.
  The fix uninstalls such an add-on and installs the new version. Why the API words its refusal so is not known.
repro:
  steps:
    - Apply the configuration to a VPC cluster with provider 1.29.0.
    - Raise `version`, and apply.
  expected: The add-on is upgraded.
  actual: The request fails with code `Ec98d`.
  basis: reported
workarounds:
  - summary: Disable the add-on and enable the new version with the CLI, then set `version` to match.
    risk: Volumes cannot be created or attached while the driver is gone. The fixed provider does the same.
    destructive: true
    before: 1.32.1
resolution: fixed
versions:
  - event: seen
    version: 1.29.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2988
  - event: fixed
    version: 1.32.1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/3106
    note: >-
      Before 1.53.0 the new installation is requested without a version, so the service picks one.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2988
  pullRequest: 3106
  commit: 5add046d80833f604674efe4a9d93bb96146022c
  inferred: true
evidence: source
notes: >-
  The commit is matched to the issue by its date and content, and the cause and the workaround are derived from it. On
  a classic cluster the same message is simply true.
signatures:
  - because: the API says that an add-on is not supported for the given provider
    confidence: high
    distinctive: true
    when:
      error: { says: addon is not supported for the given provider }
    matches: [refused.txt]
    lookalikes: [unknown-cluster.txt]
