format: 1
id: kubernetes-stateful-set-claim-size-ignored
title: A new size in a stateful set's volume_claim_template is never applied
provider: hashicorp/kubernetes
resourceTypes: [kubernetes_stateful_set, kubernetes_stateful_set_v1]
attributes: [spec.volume_claim_template.spec.resources.requests]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  Raising `storage` in a `volume_claim_template` plans an update in place, and the apply succeeds. Neither the
  template nor any volume grows, and the same change is in every later plan.
rootCause: >-
  The template shares its schema with a standalone volume claim, whose size can be changed in place.
  Kubernetes does not allow that in a stateful set, and the provider's update leaves the templates out of its
  request without an error.
repro:
  steps:
    - Apply the configuration.
    - Change `storage` to `20Gi`, and apply.
    - Plan again.
  expected: An error or a replacement.
  actual: The apply succeeds, and the change is planned again.
  basis: run
workarounds:
  - summary: >-
      Grow each existing claim with `kubectl`. Then delete the stateful set with `kubectl delete
      --cascade=orphan`, and apply to create it with the new size.
    risk: >-
      The storage class must allow expansion, and a volume cannot shrink again. Without `--cascade=orphan` the
      pods stop, and a retention policy of `Delete` removes the claims.
    destructive: true
  - summary: Grow the claims with `kubectl`, and keep the old size in the configuration.
    risk: New replicas get volumes of the old size.
resolution: open
versions:
  - event: seen
    version: 2.10.0
    evidence: source
  - event: seen
    version: 2.18.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2049
  - event: seen
    version: 3.2.1
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2049
evidence: source
notes: >-
  The update and the schema were read in 3.2.1. The first plan after your edit looks the same as the later
  ones, and is not applied either. The workarounds were not run.
signatures:
  - because: a claim template's size is updated in place, which the provider never sends
    when:
      change:
        action: update
        has: { path: spec.volume_claim_template.spec.resources.requests.storage, action: change }
    confidence: high
    matches: [planned-again.txt]
    lookalikes: [scaled.txt]
