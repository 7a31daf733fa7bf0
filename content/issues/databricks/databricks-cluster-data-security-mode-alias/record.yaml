format: 1
id: databricks-cluster-data-security-mode-alias
title: Cluster plans to change data_security_mode to its newer name on every run
provider: databricks/databricks
resourceTypes: [databricks_cluster]
attributes: [data_security_mode]
symptom: perpetual-diff
severity: noise
defectClass: normalised-value
summary: >-
  With `DATA_SECURITY_MODE_DEDICATED`, `DATA_SECURITY_MODE_STANDARD` or `DATA_SECURITY_MODE_AUTO`, every plan
  changes the mode from `SINGLE_USER` or `USER_ISOLATION`. Each apply edits the cluster, which restarts it if
  it is running.
rootCause: >-
  Databricks accepts the newer names but reports the older ones, and the provider compared them as text. The fix
  treats each pair as equal.
repro:
  steps:
    - Apply the configuration with provider 1.86.0.
    - Plan again.
  expected: No changes.
  actual: '`data_security_mode` is planned to change.'
  basis: derived
workarounds:
  - summary: Write the older name, on the left of the arrow in the plan.
    risk: >-
      None for the dedicated and standard modes. In place of the automatic mode, it fixes the choice that Databricks
      made.
    snippet: |
      data_security_mode = "<old value in your plan>"
resolution: fixed
versions:
  - event: seen
    version: 1.63.0
    evidence: source
    note: The first release that documents the newer names.
  - event: fixed
    version: 1.87.0
    evidence: source
    url: https://github.com/databricks/terraform-provider-databricks/pull/4911
upstream:
  issue: https://github.com/databricks/terraform-provider-databricks/issues/4909
  pullRequest: 4911
  commit: 736679a49dec7d05128db3421c30d5ea51c3cfe4
evidence: source
notes: >-
  The rule was looked for on every release from 1.0.0. The fix covers `databricks_cluster`; clusters inside jobs
  were not checked.
signatures:
  - because: the mode changes from an older name to its newer equivalent
    confidence: high
    when:
      change:
        has:
          any:
            - path: data_security_mode
              before: SINGLE_USER
              after: { oneOf: [DATA_SECURITY_MODE_DEDICATED, DATA_SECURITY_MODE_AUTO] }
            - path: data_security_mode
              before: USER_ISOLATION
              after: { oneOf: [DATA_SECURITY_MODE_STANDARD, DATA_SECURITY_MODE_AUTO] }
    matches: [alias.txt]
    lookalikes: [switched.txt]
