format: 1
id: kubernetes-pod-template-built-in-toleration-diff
title: Tolerations for node.kubernetes.io taints are added again on every plan
provider: hashicorp/kubernetes
resourceTypes:
  [
    kubernetes_deployment,
    kubernetes_deployment_v1,
    kubernetes_daemonset,
    kubernetes_daemon_set_v1,
    kubernetes_stateful_set,
    kubernetes_stateful_set_v1,
    kubernetes_job,
    kubernetes_job_v1,
    kubernetes_cron_job,
    kubernetes_cron_job_v1,
    kubernetes_replication_controller,
    kubernetes_replication_controller_v1
  ]
attributes: [spec.template.spec.toleration]
symptom: perpetual-diff
severity: noise
defectClass: never-read-back
summary: >-
  A pod template that tolerates a built-in taint, such as `node.kubernetes.io/not-ready`, is updated on every plan to
  add that toleration. Those after it in the list seem to change as they shift along. The cluster has had them all
  along. A job or a replication controller is replaced instead of updated.
rootCause: >-
  Kubernetes adds tolerations for these taints to pods by itself, so the provider dropped them when it read a pod.
  It used the same code for pod templates, where they can only have come from you. The fix keeps them in templates,
  and `kubernetes_pod` still drops them.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: The `toleration` block is added again.
  basis: run
  validatedWith: 3.1.0
workarounds: []
resolution: fixed
versions:
  - event: seen
    version: 2.24.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2376
  - event: fixed
    version: 2.38.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/2380
upstream:
  issue: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2376
  duplicates:
    - https://github.com/hashicorp/terraform-provider-kubernetes/issues/955
  pullRequest: 2380
  commit: d11bba628d1fe8c4190a40998c8ebabc05365853
evidence: source
notes: >-
  The filter was read in 2.37.1, and its exception for templates in 2.38.0 and 3.2.1. An earlier change in 2.2.0
  narrowed it to seven named taints. The first time that you add such a toleration, the plan looks the same. No safe
  workaround is known, and applying a repeated update does no harm. In a job or a replication controller the change
  forces replacement, so each apply runs the job again or restarts the pods. Do not use `ignore_changes`: in a run
  with it, the next change of image removed the toleration from the cluster.
signatures:
  - because: >-
      a toleration for a built-in `node.kubernetes.io` taint is added, and affected releases never read those back
    when:
      change:
        action: [update, replace]
        has:
          path: "**.toleration.key"
          after:
            oneOf:
              - node.kubernetes.io/not-ready
              - node.kubernetes.io/unreachable
              - node.kubernetes.io/unschedulable
              - node.kubernetes.io/memory-pressure
              - node.kubernetes.io/disk-pressure
              - node.kubernetes.io/network-unavailable
              - node.kubernetes.io/pid-pressure
    confidence: medium
    distinctive: true
    matches: [added.txt]
    lookalikes: [own-taint.txt, spot-nodes.txt]
