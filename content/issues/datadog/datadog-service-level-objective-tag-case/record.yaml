format: 1
id: datadog-service-level-objective-tag-case
title: An SLO swaps its tags on every plan if they have capital letters
provider: datadog/datadog
resourceTypes: [datadog_service_level_objective]
attributes: [tags]
symptom: perpetual-diff
severity: noise
defectClass: normalised-value
summary: >-
  Every plan removes a tag such as `team:payments` and adds `team:Payments`. Spaces and some other characters cause
  the same diff. The SLO does not change.
rootCause: >-
  Datadog normalises the tags of an SLO, and the provider compared the result with the tags as you wrote them. The fix
  normalises them first.
repro:
  steps:
    - Apply with provider 3.19.1, then plan.
  expected: No changes.
  actual: The tag is replaced by its other spelling.
  basis: derived
workarounds:
  - summary: Write each tag as the plan shows it being removed, which is how Datadog stores it.
    risk: None. The stored tags stay the same.
resolution: fixed
versions:
  - event: seen
    version: 3.0.0
    evidence: source
  - event: fixed
    version: 3.20.0
    evidence: source
    url: https://github.com/DataDog/terraform-provider-datadog/pull/1686
upstream:
  issue: https://github.com/DataDog/terraform-provider-datadog/issues/1675
  duplicates:
    - https://github.com/DataDog/terraform-provider-datadog/issues/961
  pullRequest: 1686
  commit: d08126859ba7a5aad1d7a94566450f8f60a39cdf
  inferred: true
evidence: source
notes: >-
  The schema was compared on every release from 3.0.0. From the fix until 4.5.0, such a tag is sent in both spellings,
  which can exceed the limit of 32 tags. Lower-case tags avoid that too.
signatures:
  - because: a tag is replaced by the same tag in other case
    confidence: high
    when:
      change:
        action: update
        has: { path: tags, differs: case }
    matches: [swapped.txt]
    lookalikes: [retagged.txt]
