format: 1
id: databricks-job-import-over-100-tasks
title: A job with more than 100 tasks cannot be imported
provider: databricks/databricks
resourceTypes: [databricks_job]
attributes: [task]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  Importing a large job fails with "Resources with more than 100 tasks can only be handled by API 2.2 and above".
rootCause: >-
  The provider chose the version of the Jobs API by whether the state had tasks. During an import the state is
  empty, so it used an older API, which refuses such a job. The fix always imports through API 2.2.
repro:
  steps:
    - Create a job with 101 tasks in the workspace.
    - Plan the configuration with provider 1.120.0.
  expected: The job is imported.
  actual: The import fails.
  basis: reported
workarounds: []
resolution: fixed
versions:
  - event: seen
    version: 1.98.0
    evidence: source
  - event: fixed
    version: 1.121.0
    evidence: source
    url: https://github.com/databricks/terraform-provider-databricks/pull/5417
upstream:
  issue: https://github.com/databricks/terraform-provider-databricks/issues/5358
  pullRequest: 5417
  commit: b2dec99a69c6844fcd1f02518986f921ee94aa27
evidence: source
notes: >-
  The choice of API was read in 1.120.0, and the fix looked for on every release from 1.0.0. 1.98.0 is the release
  in the report. No workaround is known.
signatures:
  - because: reading a job is refused because it has more than 100 tasks
    confidence: high
    distinctive: true
    when: { error: { says: [cannot read job, more than 100 tasks, API 2.2] } }
    matches: [error.txt]
    lookalikes: [missing.txt]
