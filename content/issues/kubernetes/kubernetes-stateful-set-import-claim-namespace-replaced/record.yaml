format: 1
id: kubernetes-stateful-set-import-claim-namespace-replaced
title: An imported stateful set is replaced to add a namespace to its volume claim template
provider: hashicorp/kubernetes
resourceTypes: [kubernetes_stateful_set, kubernetes_stateful_set_v1]
attributes: [spec.volume_claim_template.metadata.namespace]
symptom: import-diff
severity: destroys-data
defectClass: new-default
summary: >-
  A stateful set that was made with `kubectl` or Helm must be replaced straight after its import, to add
  `namespace = "default"` to a `volume_claim_template`. Applying stops all its pods, and a retention policy of
  `Delete` removes its volume claims too.
rootCause: >-
  The template shares its schema with a standalone volume claim, whose `namespace` defaults to `default` and
  forces replacement. Manifests normally give a claim template no namespace, so the default counts as a
  change.
repro:
  steps:
    - Create the same stateful set from a manifest whose claim template has no namespace.
    - Import it as `default/db`, and plan.
  expected: No replacement.
  actual: It must be replaced, because of the claim template's `namespace`.
  basis: run
workarounds:
  - summary: Ignore the namespace of each claim template.
    risk: Low. Claims are always made in the namespace of the stateful set. Add an entry for each further template.
    snippet: |
      lifecycle {
        ignore_changes = [spec[0].volume_claim_template[0].metadata[0].namespace]
      }
resolution: open
versions:
  - event: seen
    version: 2.10.0
    evidence: source
  - event: seen
    version: 2.36.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2707
  - event: seen
    version: 3.2.1
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2707
evidence: source
notes: >-
  The schema and the read were checked in 3.2.1. The workaround was run with 3.1.0.
signatures:
  - because: a claim template's `namespace` is added as `default` and forces replacement
    when:
      change:
        has:
          all:
            - path: spec.volume_claim_template.metadata.namespace
              before: { is: empty }
              after: default
              forces: true
            - none: [{ path: spec.volume_claim_template.metadata.name }]
    confidence: high
    distinctive: true
    matches: [replaced.txt]
    lookalikes: [first-claim.txt]
