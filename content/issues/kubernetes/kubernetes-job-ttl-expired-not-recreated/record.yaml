format: 1
id: kubernetes-job-ttl-expired-not-recreated
title: A job with ttl_seconds_after_finished stays in state after it is deleted, and never runs again
provider: hashicorp/kubernetes
resourceTypes: [kubernetes_job, kubernetes_job_v1]
attributes: [spec.ttl_seconds_after_finished]
symptom: undetected-drift
severity: silently-wrong
defectClass: drift-missed
summary: >-
  On 2.34.0 and 2.35.0, a job that has `ttl_seconds_after_finished` is not created again once it is gone from
  the cluster, and the plan says "No changes". Anyone who relies on that to run a migration at each apply gets
  none. Editing the value also forces replacement in these releases.
rootCause: >-
  2.34.0 took any missing job with this argument to have expired, and kept it in state so that it would not
  run twice. That changed what existing configurations do, and 2.35.1 reverted it.
repro:
  steps:
    - Apply the configuration.
    - Let the job expire, or delete it.
    - Plan.
  expected: The job will be created.
  actual: No changes.
  basis: run
workarounds:
  - summary: Run the job again with `terraform apply -replace=<address of the job>`.
    risk: You must pass it on each apply that should run the job. A job that is still running is deleted first.
    destructive: true
  - summary: Stay on 2.33.0.
    risk: You cannot use what 2.34.0 added, such as the ephemeral resources.
    from: 2.34.0
resolution: fixed
versions:
  - event: introduced
    version: 2.34.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/2596
  - event: fixed
    version: 2.35.1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/2650
    note: >-
      The first apply runs every job that has expired in the meantime. Check the plan for any that must run only once.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2649
  pullRequest: 2650
  commit: 7246275d8b6e22e0caf58a78b0ef53dd44014f01
evidence: source
notes: >-
  The read was checked in 2.33.0, 2.34.0 and 2.35.0, and the revert was read. Some users wanted the behaviour
  of 2.34.0. A job that still exists gives the same empty plan, so the match is a hint.
signatures:
  - because: nothing is planned for a job that has `ttl_seconds_after_finished`
    when:
      all:
        - noChanges: true
        - config: { has: { path: spec.ttl_seconds_after_finished } }
    confidence: low
    matches: [no-changes.txt]
    lookalikes: [more-retries.txt]
