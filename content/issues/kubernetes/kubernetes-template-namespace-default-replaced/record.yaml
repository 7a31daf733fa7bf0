format: 1
id: kubernetes-template-namespace-default-replaced
title: Stateful sets, daemon sets and cron jobs are replaced on 2.25.0 to add a template namespace
provider: hashicorp/kubernetes
resourceTypes:
  [
    kubernetes_stateful_set,
    kubernetes_stateful_set_v1,
    kubernetes_daemonset,
    kubernetes_daemon_set_v1,
    kubernetes_cron_job_v1
  ]
attributes: [spec.template.metadata.namespace, spec.job_template.metadata.namespace]
symptom: upgrade-regression
severity: destroys-data
defectClass: new-default
summary: >-
  After an upgrade to 2.25.0 or 2.25.1, an unchanged workload must be replaced to add `namespace = "default"` to the
  metadata of its template. Applying deletes the workload and stops all its pods. A stateful set whose retention
  policy is `Delete` loses its volume claims too.
rootCause: >-
  2.25.0 gave templates the metadata of a namespaced object, in which `namespace` defaults to `default` and
  forces replacement. Existing templates have no namespace, so the default counted as a change. The fix
  removes the default.
repro:
  steps:
    - Apply the configuration with 2.24.0.
    - Upgrade to 2.25.1, and plan.
  expected: No changes.
  actual: The stateful set must be replaced, because of its template's `namespace`.
  basis: run
workarounds:
  - summary: Stay on 2.24.0.
    risk: Low, if you have not applied with 2.25.
    from: 2.25.0
resolution: fixed
versions:
  - event: introduced
    version: 2.25.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/2362
  - event: fixed
    version: 2.25.2
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/2387
    note: >-
      If 2.25.0 or 2.25.1 has already created or replaced a workload, write `namespace = "default"` in its template's
      metadata before you upgrade, or 2.25.2 replaces it to remove that value.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-kubernetes/pull/2387
  duplicates:
    - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2385
  pullRequest: 2387
  commit: 06d0a07c533a3feddc23ec05427803f1eeaa116c
evidence: source
notes: >-
  Both changes were read, and the stateful set was run. The changelog also lists `kubernetes_cron_job`, whose schema
  did not have the default. A workload created by an affected release has the namespace stored, and 2.25.2 replaces it
  to remove that. Writing `namespace = "default"` in its template prevents this; both were run.
signatures:
  - because: a template's `namespace` is added as `default` and forces replacement
    when:
      change:
        has:
          path: [spec.template.metadata.namespace, spec.job_template.metadata.namespace]
          before: { is: empty }
          after: default
          forces: true
    confidence: high
    distinctive: true
    matches: [replaced.txt]
    lookalikes: [moved.txt]
