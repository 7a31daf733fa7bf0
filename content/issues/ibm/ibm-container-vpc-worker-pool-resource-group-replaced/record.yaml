format: 1
id: ibm-container-vpc-worker-pool-resource-group-replaced
title: A VPC worker pool is replaced because resource_group_id goes to null
provider: ibm-cloud/ibm
resourceTypes: [ibm_container_vpc_worker_pool]
attributes: [resource_group_id]
symptom: spurious-replacement
severity: destroys-data
defectClass: server-default
summary: >-
  On 1.9.0, a worker pool whose configuration leaves out `resource_group_id` is planned for replacement, which deletes
  all of its workers.
rootCause: >-
  1.9.0 began to store the cluster's resource group on the pool. The argument was optional and forced replacement but
  was not computed, so Terraform planned to remove the stored value. The fix marks it as computed.
repro:
  steps:
    - Apply the configuration with provider 1.9.0.
    - Plan again.
  expected: No changes.
  actual: The pool must be replaced, with `resource_group_id` going to null.
  basis: reported
workarounds:
  - summary: Set `resource_group_id` to the cluster's group, the value on the left of the arrow.
    risk: Low, and it can stay after you upgrade. Any other value replaces the pool.
    snippet: |
      resource_group_id = ibm_container_vpc_cluster.main.resource_group_id
  - summary: Ignore changes to the argument, as a maintainer suggests in the thread.
    risk: Little, since a pool is always in its cluster's group. Remove the rule after you upgrade.
    snippet: |
      lifecycle {
        ignore_changes = [resource_group_id]
      }
resolution: fixed
versions:
  - event: introduced
    version: 1.9.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/1636
  - event: fixed
    version: 1.10.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/1759
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1748
  pullRequest: 1759
  commit: af0a8a63479a9f0bd9a756468b30b4ab3ca1a6c7
evidence: source
notes: The plan line and the first workaround are derived from the source.
signatures:
  - because: "`resource_group_id` goes from a value to null and forces replacement"
    confidence: high
    when:
      change:
        has:
          path: resource_group_id
          before: { is: set }
          after: null
          forces: true
    matches: [replaced.txt]
    lookalikes: [new-flavor.txt]
