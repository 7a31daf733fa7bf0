format: 1
id: ibm-container-cluster-config-crash
title: Provider 1.82.0 crashes while planning with the cluster config data source
provider: ibm-cloud/ibm
resourceTypes: [ibm_container_cluster_config]
attributes: []
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  On 1.82.0, a plan that reads `ibm_container_cluster_config` fails with "Plugin did not respond" and "Request
  cancelled". The errors also name whatever else was being read at the time, such as load balancers or security
  groups, which are not at fault.
rootCause: >-
  1.82.0 took a newer version of the bluemix-go library, which downloads the cluster's configuration, and the fix goes
  back to the previous one. That version reads a token from the user's auth provider without checking that the
  kubeconfig has one. The library added the check before 1.83.0 took it up again.
repro:
  steps:
    - Plan the configuration with provider 1.82.0.
  expected: The cluster's configuration is downloaded.
  actual: The provider exits, and the plan fails.
  basis: reported
workarounds:
  - summary: Exclude 1.82.0 in your version constraint.
    risk: >-
      Low if the crash came while planning. A lookup that waits for a new cluster runs during apply, so after a crash
      there, check for resources that were created but are not in state.
    snippet: |
      version = ">= 1.81.1, != 1.82.0, < 2.0.0"
    from: 1.82.0
    before: 1.82.1
resolution: fixed
versions:
  - event: introduced
    version: 1.82.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6431
    note: 1.82.0-beta0 has the older library.
  - event: fixed
    version: 1.82.1
    evidence: changelog
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/6432
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6431
  pullRequest: 6432
  commit: c6b016721dc5dc07f658bb01e2d9f9118977c926
evidence: changelog
notes: >-
  The data source is blamed because the changelog of 1.82.1 names it. The stack trace in the thread was not seen, so
  the frames here are those that a crash in this data source would pass through.
signatures:
  - because: the stack trace passes through the download of a cluster's configuration
    confidence: medium
    distinctive: true
    when:
      any:
        - { frame: { function: dataSourceIBMContainerClusterConfigRead } }
        - { frame: { function: GetClusterConfigDetail } }
    matches: [panic.txt]
    lookalikes: [unknown-cluster.txt]
  - because: the provider stopped answering during a plan, while it read this or another data source
    confidence: low
    when:
      any:
        - { error: { says: Plugin did not respond } }
        - { error: { says: Request cancelled } }
        - error:
            type: [ibm_is_*, ibm_container_*]
            says: [Plugin did not respond, ReadDataSource]
    matches: [no-response.txt, bystander.txt]
    lookalikes: [unknown-cluster.txt]
  - because: the plugin panics during a lookup of this type, and the paste ends before the stack trace
    confidence: low
    when:
      all:
        - resource: { did: read }
        - error: { type: "*", says: "panic:" }
        - none: [{ frame: { file: terraform-provider-ibm } }]
    matches: [panic-only.txt]
    lookalikes: [unknown-cluster.txt]
