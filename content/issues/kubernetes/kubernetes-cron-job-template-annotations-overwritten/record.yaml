format: 1
id: kubernetes-cron-job-template-annotations-overwritten
title: Updating a cron job overwrites the annotations of its job template
provider: hashicorp/kubernetes
resourceTypes: [kubernetes_cron_job_v1]
attributes: [spec.job_template.metadata.annotations]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  Any update of a cron job replaces the annotations under `job_template` with those of the cron job itself. Up
  to 2.18.1, every later plan tries to put them back. From 2.19.0 to 2.24.0 the plan is empty, and the jobs
  run without them.
rootCause: >-
  The update copied the cron job's own annotations over the template's before sending it. A change in 2.19.0
  stopped reading the template's annotations from the cluster, which hid the difference. 2.25.0 removed the
  copy and reads them again.
repro:
  steps:
    - Apply the configuration.
    - Change `schedule`, and apply.
    - Look at the cron job in the cluster, or plan with 2.25.2.
  expected: The job template keeps its annotation.
  actual: The annotation is gone.
  basis: run
workarounds:
  - summary: Give the cron job's own `metadata` the same annotations as its `job_template`.
    risk: >-
      Whatever reads those annotations sees them on the cron job too. From 2.19.0, keys under `kubernetes.io`
      may be dropped from the copy.
resolution: fixed
versions:
  - event: seen
    version: 2.10.0
    evidence: source
  - event: seen
    version: 2.16.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1910
  - event: fixed
    version: 2.25.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/2345
    note: >-
      Go to 2.25.2 or later. 2.25.0 and 2.25.1 replace existing cron jobs, daemon sets and stateful sets, because of a
      new `namespace` in their templates.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1910
  pullRequest: 2345
  commit: 76484fdd09ab4fa5b85a9c3e4faecfb6a4227ffc
  inferred: true
evidence: source
notes: >-
  The thread was closed by the change in 2.19.0, but the copy is still in 2.24.0. The repro makes its last plan with
  2.25.2 to see what is in the cluster. The thread itself uses the older `kubernetes_cron_job`, which still has the
  copy in 3.2.1; it needs Kubernetes 1.24 or older and was not run. Adding an annotation gives the same plan, and that
  is not applied either.
signatures:
  - because: the job template's annotations are updated, which affected releases overwrite
    when:
      change:
        action: update
        has: { path: "spec.job_template.metadata.annotations.*" }
    confidence: medium
    matches: [added-again.txt]
    lookalikes: [new-schedule.txt]
