format: 1
id: datadog-dashboard-json-is-read-only
title: A JSON dashboard removes is_read_only on every plan
provider: datadog/datadog
resourceTypes: [datadog_dashboard_json]
attributes: [dashboard]
symptom: perpetual-diff
severity: noise
defectClass: server-default
summary: >-
  If the JSON has neither `is_read_only` nor `restricted_roles`, every plan removes `is_read_only = false`. The
  dashboard does not change. Do not add the field to your JSON, because Datadog now rejects a request that has it.
  Prefer 3.85.0 or later, which never sends it.
rootCause: >-
  Datadog answers with the field, and the provider compared that answer with JSON that lacked it. The fix fills in
  false on both sides.
repro:
  steps:
    - Apply with provider 3.23.0, then plan.
  expected: No changes.
  actual: "`is_read_only` is removed."
  basis: derived
workarounds: []
resolution: fixed
versions:
  - event: seen
    version: 3.7.0
    evidence: source
  - event: fixed
    version: 3.24.0
    evidence: source
    url: https://github.com/DataDog/terraform-provider-datadog/pull/1854
upstream:
  issue: https://github.com/DataDog/terraform-provider-datadog/issues/1848
  pullRequest: 1854
  commit: 81e39acae627ceadf972a4be22677fe432bc18fe
evidence: source
notes: >-
  The comparison was read on every release from 3.7.0. No workaround is known, and applying the diff is harmless. The
  fix can panic on a refresh in 3.24.0, which 3.24.1 repairs. Until 3.85.0 the false that it fills in can reach
  Datadog, and a report on 3.58.0 shows an update refused for that.
signatures:
  - because: the plan removes the `is_read_only` that Datadog fills in
    confidence: high
    when:
      change:
        action: update
        has: { path: dashboard.is_read_only, before: false, after: null }
    matches: [removed.txt]
    lookalikes: [locked.txt]
