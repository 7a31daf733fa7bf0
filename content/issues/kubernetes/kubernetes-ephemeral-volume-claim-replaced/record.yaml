format: 1
id: kubernetes-ephemeral-volume-claim-replaced
title: A workload is replaced when the claim of an ephemeral volume is added or edited
provider: hashicorp/kubernetes
resourceTypes: [kubernetes_deployment, kubernetes_deployment_v1, kubernetes_daemonset, kubernetes_daemon_set_v1, kubernetes_stateful_set, kubernetes_stateful_set_v1]
attributes: [spec.template.spec.volume.ephemeral.volume_claim_template.spec]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  Adding a generic ephemeral volume to a pod template, or changing its storage class or access modes, replaces the
  whole workload. All its pods stop at once, where Kubernetes would have rolled them one by one.
rootCause: >-
  The volume's claim template shares its schema with a standalone volume claim, in which most fields force
  replacement. In a pod template they can be edited freely.
repro:
  steps:
    - Apply the configuration.
    - Change `storage_class_name`, and plan.
  expected: An update in place.
  actual: The deployment must be replaced.
  basis: run
workarounds:
  - summary: Make the same edit with `kubectl` first, and then plan.
    risk: >-
      The pods are rolled at once. The plan still replaces the workload if the two edits differ, so read it before you
      apply.
resolution: open
versions:
  - event: introduced
    version: 2.23.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/2199
    note: The first release with ephemeral volumes.
  - event: seen
    version: 3.2.1
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2917
upstream:
  issue: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2917
evidence: source
notes: >-
  The schema was read in 3.2.1. A deployment was run; the other types use the same schema for their pods. The
  workaround was not run.
signatures:
  - because: a field of an ephemeral volume's claim forces replacement
    when:
      change:
        has: { path: "spec.template.spec.volume.ephemeral.volume_claim_template.spec.**", forces: true }
    confidence: high
    distinctive: true
    matches: [replaced.txt]
    lookalikes: [new-selector.txt]
