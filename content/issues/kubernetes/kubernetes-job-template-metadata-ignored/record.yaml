format: 1
id: kubernetes-job-template-metadata-ignored
title: New labels or annotations in a job's pod template are never applied
provider: hashicorp/kubernetes
resourceTypes: [kubernetes_job, kubernetes_job_v1]
attributes: [spec.template.metadata.labels, spec.template.metadata.annotations]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  Changing a label or an annotation under a job's `template` plans an update in place, and the apply succeeds.
  The job is not changed and does not run again, so a checksum annotation has no effect. The change comes back
  in the next plan.
rootCause: >-
  A job's template cannot be edited, so the provider replaces the job when the pod's `spec` changes. The
  template's labels and annotations lack that rule, and the update does not send them.
repro:
  steps:
    - Apply the configuration.
    - Change the `release` label, and apply.
    - Plan again.
  expected: The job is replaced.
  actual: The apply succeeds, and the change is planned again.
  basis: run
workarounds:
  - summary: Apply with `-replace=<address of the job>`, or tie the job to the value with `replace_triggered_by`.
    risk: The job is deleted and runs again.
    destructive: true
resolution: open
versions:
  - event: seen
    version: 2.10.0
    evidence: source
  - event: seen
    version: 2.32.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2586
  - event: seen
    version: 3.2.1
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2586
evidence: source
notes: >-
  The update was read in 3.2.1, and a label was run. The thread was closed as stale, without a fix.
signatures:
  - because: a job's template labels or annotations are updated in place, which the provider never sends
    when:
      change:
        action: update
        has: { path: ["spec.template.metadata.labels.*", "spec.template.metadata.annotations.*"], after: { is: set } }
    confidence: high
    matches: [planned-again.txt]
    lookalikes: [own-label.txt]
