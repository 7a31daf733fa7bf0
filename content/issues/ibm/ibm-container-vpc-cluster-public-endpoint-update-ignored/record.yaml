format: 1
id: ibm-container-vpc-cluster-public-endpoint-update-ignored
title: Disabling a VPC cluster's public endpoint applies cleanly and leaves it open
provider: ibm-cloud/ibm
resourceTypes: [ibm_container_vpc_cluster]
attributes: [disable_public_service_endpoint]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  Changing `disable_public_service_endpoint` on an existing cluster plans an update and the apply succeeds, but the
  endpoint stays as it was. A cluster that you believe to be private can still be reached from the internet.
rootCause: >-
  The argument is sent only when the cluster is created. It does not force replacement, and the update has no code for
  it.
repro:
  steps:
    - Apply the configuration.
    - Set the argument to true, apply, and plan again.
  expected: The public endpoint is turned off.
  actual: It is still on, and the plan shows the same change.
  basis: derived
workarounds:
  - summary: >-
      Change the endpoint in the console or with the CLI, where the cluster's type allows it, and set the argument to
      match.
    risk: >-
      Pipelines and people outside the private network lose access to the cluster at once. If the type does not allow
      it, only a new cluster will do.
resolution: open
versions:
  - event: seen
    version: 1.62.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.62.0/ibm/service/kubernetes/resource_ibm_container_vpc_cluster.go
    note: The report is older, and gives only the constraint `~> 1.33`.
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/kubernetes/resource_ibm_container_vpc_cluster.go
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3239
evidence: source
notes: The plan and the workaround are derived from the source.
signatures:
  - because: "`disable_public_service_endpoint` is updated in place, which the provider never sends"
    confidence: low
    when:
      change:
        action: update
        has: { path: disable_public_service_endpoint, action: change }
    matches: [in-place.txt]
    lookalikes: [upgraded.txt]
