format: 1
id: datadog-synthetics-test-renotify-occurrences
title: A synthetic test is rejected for a renotify_occurrences that it does not set
provider: datadog/datadog
resourceTypes: [datadog_synthetics_test]
attributes: [options_list.monitor_options.renotify_occurrences]
symptom: upgrade-regression
severity: blocks-apply
defectClass: bad-request
summary: >-
  An API or browser test whose `monitor_options` has `renotify_interval = 0`, or no interval, cannot be created or
  updated. Datadog says that `renotify_occurrences` needs an interval.
rootCause: >-
  The new `renotify_occurrences` was always sent, as 0 if it was left out. The fix sends it only when the interval is
  not 0.
repro:
  steps:
    - Apply with provider 3.56.0.
  expected: The test is created.
  actual: Datadog answers 400.
  basis: derived
workarounds:
  - summary: Remove the `monitor_options` block from tests that do not renotify.
    risk: Any other setting in that block is no longer sent. Later plans may show the block being removed.
resolution: fixed
versions:
  - event: introduced
    version: 3.55.0
    evidence: source
  - event: fixed
    version: 3.57.0
    evidence: source
    url: https://github.com/DataDog/terraform-provider-datadog/pull/2871
upstream:
  issue: https://github.com/DataDog/terraform-provider-datadog/pull/2871
  pullRequest: 2871
  commit: 6b3cd75003c80db5efb8b67a52848e8bda093cee
evidence: source
notes: >-
  The request was compared on every release from 3.50.0. Datadog's message is quoted in the pull request that added
  the argument; the rest of the example is derived from source. Mobile tests use other code, which the fix leaves
  alone.
signatures:
  - because: Datadog rejects `renotify_occurrences` without an interval, which is this bug unless you set it
    confidence: medium
    distinctive: true
    when:
      error:
        says: [renotify_occurrences*can only be used if*renotify_interval]
        without: [mobile test]
    matches: [rejected.txt]
    lookalikes: [bad-interval.txt]
