format: 1
id: ibm-is-instance-cluster-network-unknown
title: A VPC instance shows cluster_network as known after apply in every plan
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_instance]
attributes: [cluster_network]
symptom: perpetual-diff
severity: noise
defectClass: needless-unknown
summary: >-
  On the prerelease 1.72.0-beta0, an instance that is in no cluster network is updated in place on each run, with `+
  cluster_network = (known after apply)`. No stable release has the bug.
rootCause: >-
  The new computed list was stored only when the API returned a cluster network, and a computed list that was never
  stored is unknown in every plan. The fix stores an empty list.
repro:
  steps:
    - Apply the configuration with provider 1.72.0-beta0.
    - Plan again.
  expected: No changes.
  actual: An update in place that adds `cluster_network`.
  basis: reported
resolution: fixed
versions:
  - event: introduced
    version: 1.72.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.72.0-beta0/ibm/service/vpc/resource_ibm_is_instance.go
  - event: fixed
    version: 1.72.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5853
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5849
  pullRequest: 5853
  commit: 0ee40e6a0009154785eb5a95a1f6aeb967ec379e
evidence: source
notes: >-
  The thread is still open, but its author names the fix. The same line is normal when an instance is created or
  replaced.
signatures:
  - because: "`cluster_network` becomes unknown in an update of the instance"
    confidence: high
    when:
      change: { action: update, has: { path: cluster_network, after: { is: unknown } } }
    matches: [unknown.txt]
    lookalikes: [created.txt]
