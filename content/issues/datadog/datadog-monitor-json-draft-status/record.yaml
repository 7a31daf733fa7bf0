format: 1
id: datadog-monitor-json-draft-status
title: A JSON monitor removes draft_status on every plan
provider: datadog/datadog
resourceTypes: [datadog_monitor_json]
attributes: [monitor]
symptom: perpetual-diff
severity: noise
defectClass: server-default
summary: >-
  Every plan updates the monitor to remove `draft_status = "published"`, which the JSON never had. The monitor does
  not change.
rootCause: >-
  Datadog began to return this field. The provider compares the whole answer with your JSON, apart from a fixed list
  of server fields that did not include it.
repro:
  steps:
    - Apply with provider 3.77.0, then plan.
  expected: No changes.
  actual: "`draft_status` is removed."
  basis: derived
workarounds:
  - summary: 'Add `"draft_status": "published"` to the top level of the JSON.'
    risk: It would publish a monitor that is a draft. One whose plan shows `published` is not.
resolution: fixed
versions:
  - event: seen
    version: 3.5.0
    evidence: source
  - event: fixed
    version: 3.78.0
    evidence: source
    url: https://github.com/DataDog/terraform-provider-datadog/pull/3303
upstream:
  issue: https://github.com/DataDog/terraform-provider-datadog/pull/3303
  pullRequest: 3303
  commit: 043b97a5ab2a73bce8857c196e91c1209138f72c
evidence: source
notes: >-
  The list of server fields was compared on every release from 3.5.0, and the value comes from the provider's recorded
  API answers. The keys `restricted` and `run_as` were added to the same list in 4.3.0.
signatures:
  - because: the plan removes the `draft_status` that Datadog fills in
    confidence: high
    when:
      change:
        action: update
        has: { path: monitor.draft_status, before: published, after: null }
    matches: [removed.txt]
    lookalikes: [drafted.txt]
