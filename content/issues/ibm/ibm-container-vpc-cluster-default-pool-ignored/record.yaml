format: 1
id: ibm-container-vpc-cluster-default-pool-ignored
title: Changing a cluster's worker_count, flavor or operating_system plans no change
provider: ibm-cloud/ibm
resourceTypes: [ibm_container_vpc_cluster, ibm_container_cluster]
attributes: [worker_count, flavor, operating_system, default_pool_size, machine_type]
symptom: ignored-change
severity: silently-wrong
defectClass: removal-ignored
summary: >-
  From 1.62.0, edits to the cluster's arguments for its default worker pool end in "No changes". The pool is not
  resized, and keeps its flavor and operating system. Classic clusters behave in the same way.
rootCause: >-
  Some of these arguments used to replace the whole cluster. To stop that, the provider now uses all of them only at
  creation and suppresses later differences, including `worker_count`, which used to resize the pool. The
  documentation says to manage the default pool as a resource of its own.
repro:
  steps:
    - Apply the configuration.
    - Change `worker_count` from 2 to 3, and plan.
  expected: The default pool is resized.
  actual: No changes.
  basis: reported
workarounds:
  - summary: >-
      Take the default pool over with a worker pool resource, and resize it there. From 1.70.0 you can change its
      `operating_system` there too. For another flavor, add a second pool. A classic cluster needs
      `ibm_container_worker_pool`.
    risk: >-
      Copy all of the pool's present values, and read the plan that follows the takeover, which is the first to show a
      difference. A zone that you leave out is removed with its workers. A different `flavor`, `secondary_storage` or
      `host_pool_id` forces replacement, as does `operating_system` before 1.70.0. So does leaving out a
      `host_pool_id` that the pool has, or from 1.71.0 its `secondary_storage`. On a classic pool, so does a different
      `machine_type`, `hardware` or `disk_encryption`; the last two default to `shared` and `true` if you leave them
      out. A replacement deletes the workers and makes no new ones, because `import_on_create` only looks for an
      existing pool. Destroying this resource deletes the pool, unless you set `orphan_on_delete`, which needs 1.71.0.
    from: 1.62.0-beta0
    snippet: |
      resource "ibm_container_vpc_worker_pool" "default" {
        cluster          = ibm_container_vpc_cluster.main.id
        worker_pool_name = "default"
        import_on_create = true
        flavor           = "<flavor of the pool>"
        vpc_id           = var.vpc_id
        worker_count     = "<size of the pool>" # raise it in the next apply

        # one block for each zone of the pool
        zones {
          name      = "<zone of the pool>"
          subnet_id = var.subnet_id
        }
      }
resolution: by-design
versions:
  - event: introduced
    version: 1.62.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/4955
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/kubernetes/resource_ibm_container_vpc_cluster.go
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5555
  duplicates:
    - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5501
evidence: source
notes: >-
  Issue 5555 is about `worker_count` and issue 5501 about `operating_system`; one change causes both. The schema was
  compared at 1.61.0, 1.62.0 and 2.5.0, and the classic cluster's was read at 1.62.0.
signatures:
  - because: the configuration sets the default pool's size or operating system, and the plan finds nothing to do
    confidence: medium
    when:
      all:
        - config: { has: { path: [worker_count, operating_system, default_pool_size] } }
        - { noChanges: true }
    matches: [with-configuration.txt]
    lookalikes: [upgraded.txt]
  - because: a cluster is in the run and the plan finds nothing to do, which is all that an ignored edit shows
    confidence: low
    when:
      all: [{ resource: {} }, { noChanges: true }]
    matches: [no-changes.txt]
    lookalikes: [upgraded.txt]
