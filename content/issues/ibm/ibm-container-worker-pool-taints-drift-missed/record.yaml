format: 1
id: ibm-container-worker-pool-taints-drift-missed
title: Taints removed from a worker pool outside Terraform are not noticed
provider: ibm-cloud/ibm
resourceTypes: [ibm_container_vpc_worker_pool, ibm_container_worker_pool]
attributes: [taints]
symptom: undetected-drift
severity: silently-wrong
defectClass: drift-missed
summary: >-
  After someone removes a pool's taints with the CLI, the plan says "No changes" and state still lists them. Workloads
  that the taints kept away can be scheduled on the pool.
rootCause: >-
  The VPC pool's refresh stores taints only when the API returns some, so an empty answer leaves the old ones in
  state. The classic pool's refresh does not store them at all.
repro:
  steps:
    - Apply the configuration.
    - Run `ibmcloud ks worker-pool taint rm` on the pool, and plan.
  expected: A plan that puts the taint back.
  actual: No changes.
  basis: reported
workarounds:
  - summary: Check taints on the cluster itself, and restore them with `ibmcloud ks worker-pool taint set`.
    risk: That command sets the pool's whole list of taints, and a `NoExecute` taint evicts running pods.
resolution: open
versions:
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/kubernetes/resource_ibm_container_vpc_worker_pool.go
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3995
evidence: source
notes: >-
  The report, from August 2022, names neither the resource type nor a version. Both pool types were checked in the
  source of 2.5.0.
signatures:
  - because: a pool's `taints` are configured or stored, and the plan finds nothing to do
    confidence: medium
    when:
      all:
        - any:
            - { config: { has: { path: [taints, taints.*] } } }
            - { state: { has: { path: taints.key } } }
        - { noChanges: true }
    matches: [with-configuration.txt]
    lookalikes: [resized.txt]
  - because: a worker pool is in a run that finds nothing to do, or state lists its taints
    confidence: low
    when:
      any:
        - all: [{ resource: {} }, { noChanges: true }]
        - { state: { has: { path: taints.effect } } }
    matches: [no-changes.txt]
    lookalikes: [resized.txt]
