format: 1
id: datadog-dashboard-empty-group-by-crash
title: A dashboard with an empty group_by block in a log or APM query crashes the apply
provider: datadog/datadog
resourceTypes: [datadog_dashboard]
attributes: [widget]
symptom: crash
severity: blocks-apply
defectClass: null
summary: >-
  The plan succeeds, but the apply crashes if a `log_query`, `apm_query` or similar block of a widget has a `group_by`
  block with nothing set.
rootCause: >-
  Every argument of `group_by` is optional, and an empty block reaches the provider as nil. The code that builds the
  query took it for a map without looking.
repro:
  steps:
    - Apply with provider 3.33.0.
  expected: A dashboard, or an error that names the block.
  actual: The provider panics in `buildDatadogApmOrLogQuery`.
  basis: derived
workarounds:
  - summary: Remove the empty `group_by` block, or give it a `facet`.
    risk: None. The block groups by nothing.
resolution: fixed
versions:
  - event: seen
    version: 3.0.0
    evidence: source
  - event: fixed
    version: 3.34.0
    evidence: source
    url: https://github.com/DataDog/terraform-provider-datadog/pull/2189
upstream:
  issue: https://github.com/DataDog/terraform-provider-datadog/issues/2188
  pullRequest: 2189
  commit: 4d20f9cbe94f8cc4ad6a125b51a852bfed5ba754
evidence: source
notes: >-
  The function was compared on every release from 3.0.0. The stack is derived from source. The fix sends an empty
  group instead, and whether Datadog accepts that was not checked.
signatures:
  - because: the provider panics on an empty block while it builds a widget's query
    confidence: high
    distinctive: true
    when:
      all:
        - frame: { function: buildDatadogApmOrLogQuery }
        - error:
            says: ["is nil, not map[string]interface"]
    matches: [crash.txt]
    lookalikes: [other-crash.txt]
