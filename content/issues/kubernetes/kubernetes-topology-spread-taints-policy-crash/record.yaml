format: 1
id: kubernetes-topology-spread-taints-policy-crash
title: The provider crashes on a pod that sets node_taints_policy without node_affinity_policy
provider: hashicorp/kubernetes
resourceTypes: [kubernetes_deployment, kubernetes_deployment_v1, kubernetes_daemonset, kubernetes_daemon_set_v1, kubernetes_stateful_set, kubernetes_stateful_set_v1, kubernetes_job, kubernetes_job_v1, kubernetes_cron_job_v1, kubernetes_pod, kubernetes_pod_v1]
attributes: [spec.template.spec.topology_spread_constraint.node_taints_policy]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  A `topology_spread_constraint` with `node_taints_policy` and no `node_affinity_policy` crashes the provider as it
  reads the object. After a create, the object is in the cluster but not in state. An object that is already in state
  crashes every refresh.
rootCause: >-
  The code that reads the taints policy tested the affinity policy by mistake, and that is a nil pointer when it is
  not set.
repro:
  steps:
    - Apply the configuration.
  expected: The deployment is created.
  actual: The provider crashes in `flattenTopologySpreadConstraints`.
  basis: run
workarounds:
  - summary: >-
      In a deployment, daemon set, stateful set or cron job, set `node_affinity_policy` too. `Honor` is what
      Kubernetes uses when it is left out.
    risk: >-
      The pods are rolled. An object that is already in the cluster needs the same edit with `kubectl`, and an import
      if its create crashed.
    snippet: |
      node_affinity_policy = "Honor"
  - summary: For a pod or a job, set `node_affinity_policy` to `Honor` too, delete the object with `kubectl`, and apply.
    risk: The argument cannot be edited in these, so the pod stops, or the job runs again.
    snippet: |
      node_affinity_policy = "Honor"
    destructive: true
resolution: fixed
versions:
  - event: introduced
    version: 2.27.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/2429
    note: The release that added both arguments.
  - event: fixed
    version: 2.31.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/2491
upstream:
  issue: https://github.com/hashicorp/terraform-provider-kubernetes/pull/2491
  pullRequest: 2491
  commit: 33b3ec0de9eb193750c4ab37e9671976159ff769
evidence: source
notes: >-
  The fix was read. A deployment was run; the other types read their pods with the same function.
signatures:
  - because: the provider panics while reading a topology spread constraint
    when:
      frame: { function: flattenTopologySpreadConstraints }
    confidence: high
    distinctive: true
    matches: [crash.txt]
    lookalikes: [killed.txt]
