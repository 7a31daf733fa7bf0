format: 1
id: datadog-monitor-empty-variables-crash
title: A monitor with an empty variables block crashes the provider
provider: datadog/datadog
resourceTypes: [datadog_monitor]
attributes: [variables]
symptom: crash
severity: blocks-apply
defectClass: null
summary: >-
  A `variables` block with no query in it crashes the plan. It usually comes from a module whose inner `dynamic`
  blocks produce nothing. With `validate = false` the crash moves to the apply.
rootCause: >-
  An empty block reaches the provider as nil, and the code that builds the monitor took it for a map without looking.
repro:
  steps:
    - Plan with provider 4.12.0.
  expected: A plan.
  actual: The provider panics in `buildMonitorStruct`.
  basis: derived
workarounds:
  - summary: >-
      Leave the `variables` block out when it has no query. In a module, make the outer block dynamic too, with a
      `for_each` that is empty in that case.
    risk: None. An empty block sets nothing.
resolution: fixed
versions:
  - event: introduced
    version: 3.15.0
    evidence: source
    note: The block is added.
  - event: fixed
    version: 4.13.0
    evidence: source
    url: https://github.com/DataDog/terraform-provider-datadog/pull/3846
upstream:
  issue: https://github.com/DataDog/terraform-provider-datadog/issues/3149
  pullRequest: 3846
  commit: e0b2ee998f0b3ce0d23e95f8315f4c11aceecf70
evidence: source
notes: >-
  The code was compared on every release from 3.10.0. The stack is derived from source. An empty `scheduling_options`
  block could panic in the same function before 3.39.0, and its `custom_schedule` is also read unchecked, so the
  signature is not certain.
signatures:
  - because: the provider panics on an empty block while it builds a monitor
    confidence: medium
    distinctive: true
    when:
      all:
        - frame: { function: buildMonitorStruct }
        - error:
            says: ["is nil, not map[string]interface"]
    matches: [crash.txt]
    lookalikes: [other-crash.txt]
