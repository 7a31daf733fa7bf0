format: 1
id: ibm-container-cluster-billing-replaced
title: A classic cluster is replaced because the deprecated billing argument is cleared
provider: ibm-cloud/ibm
resourceTypes: [ibm_container_cluster]
attributes: [billing]
symptom: upgrade-regression
severity: destroys-data
defectClass: server-default
summary: >-
  After an upgrade, a cluster whose configuration leaves out `billing` is planned for replacement as `billing` goes
  from "hourly" to nothing. Its worker pools and everything running on it go too.
rootCause: >-
  When `billing` was deprecated it lost its default of "hourly" but still forced replacement. State kept the old
  default, and the configuration now asked for none. The fix ignores the argument after creation.
repro:
  steps:
    - Apply the configuration with provider 1.2.1.
    - Upgrade to 1.2.4, and plan.
  expected: No changes.
  actual: The cluster must be replaced, with `billing` as the reason.
  basis: reported
workarounds:
  - summary: Set `billing` to the value in state, which is on the left of the arrow.
    risk: >-
      Only a deprecation warning. A cluster first created on an affected release has no stored value, and setting one
      replaces it. Delete the line after you upgrade, since 1.62.0 removes the argument.
    snippet: |
      billing = "<old value in your plan>"
resolution: fixed
versions:
  - event: introduced
    version: 0.24.2
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v0.24.2/ibm/resource_ibm_container_cluster.go
    note: The line of releases for Terraform 0.11.
  - event: fixed
    version: 0.24.5
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/1209
  - event: introduced
    version: 1.2.2
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/1125
  - event: fixed
    version: 1.2.5
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/1208
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1187
  pullRequest: 1208
  commit: 911fa2b5ebb4346b6c3e7e601da9b6318140e37b
evidence: source
notes: The schema was compared across the releases of both lines. The workaround is derived from it.
signatures:
  - because: "`billing` goes from a value to nothing and forces replacement"
    confidence: high
    distinctive: true
    when:
      change:
        has:
          path: billing
          before: { is: set }
          after: { is: empty }
          forces: true
    matches: [replaced.txt, old-layout.txt, fragment.txt]
    lookalikes: [monthly-on-purpose.txt]
