format: 1
id: databricks-job-read-panic
title: Reading a job that was deleted, or cannot be read, fails with a nil pointer panic
provider: databricks/databricks
resourceTypes: [databricks_job]
attributes: []
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  A plan stops with "cannot read job: panic: runtime error: invalid memory address or nil pointer dereference".
  The panic hides the real answer from Databricks, such as that the job was deleted outside Terraform or that
  you may not view it.
rootCause: >-
  1.90.0 switched to a call that returns no job at all when the request fails. The provider looked inside the
  job before it looked at the error.
repro:
  steps:
    - Apply the configuration with provider 1.93.0.
    - Delete the job in the workspace, and plan.
  expected: The job is planned to be created again.
  actual: The plan fails with the panic.
  basis: derived
workarounds:
  - summary: >-
      Look the job up with `databricks jobs get <id>` to see the real error. Only if the job is gone, take it
      out of the state.
    risk: If the job still exists, the next apply creates a second one, and both run on their schedule.
    snippet: |
      terraform state rm '<address of the job>'
resolution: fixed
versions:
  - event: introduced
    version: 1.90.0
    evidence: source
  - event: fixed
    version: 1.94.0
    evidence: source
    url: https://github.com/databricks/terraform-provider-databricks/pull/5110
upstream:
  issue: https://github.com/databricks/terraform-provider-databricks/pull/5110
  duplicates:
    - https://github.com/databricks/cli/issues/3783
  pullRequest: 5110
  commit: 8d94bd1cc7501520675a55f27bcb3fec72304768
  inferred: true
evidence: source
notes: >-
  The read function was checked on every release from 1.0.0, and both calls in the Databricks SDK: the earlier
  one returns an empty job with its error. The provider turns panics into errors, so there is no stack trace.
signatures:
  - because: reading a job panics on a nil pointer
    confidence: high
    distinctive: true
    when: { error: { says: ['cannot read job: panic: runtime', invalid memory address] } }
    matches: [panic.txt]
    lookalikes: [denied.txt]
