format: 1
id: random-shuffle-zero-count-inconsistent-result
title: random_shuffle with a result_count of 0 fails with an inconsistent result
provider: hashicorp/random
resourceTypes: [random_shuffle]
attributes: [result_count]
symptom: apply-error
severity: blocks-apply
defectClass: inconsistent-result
summary: >-
  A shuffle whose `result_count` is 0, often from a variable, plans normally and fails at apply with "Provider
  produced inconsistent result after apply". The resource is saved as tainted, so every later apply fails the
  same way.
rootCause: >-
  The provider took 0 to mean the whole list, and stored the length of the list as `result_count`. The rewrite
  in 3.4.0 began to store that number, and Terraform rejects a result that differs from the configuration.
  Since the fix, 0 gives an empty `result`, where releases before 3.4.0 gave the whole list.
repro:
  steps:
    - Apply the configuration.
  expected: The shuffle is created.
  actual: The apply fails because `result_count` was 0 and is now 3.
  basis: run
workarounds:
  - summary: Leave `result_count` out, or pass null, if you want the whole list.
    risk: The tainted shuffle is replaced, and the order is new unless you set `seed`.
  - summary: If you want no elements, give the resource a `count` of 0 in that case.
    risk: References to it need an index, and must allow for there being none.
resolution: fixed
versions:
  - event: introduced
    version: 3.4.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-random/releases/tag/v3.4.0
    note: The move to the Plugin Framework. 3.3.2 never stores the count.
  - event: fixed
    version: 3.6.1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-random/pull/537
upstream:
  issue: https://github.com/hashicorp/terraform-provider-random/issues/409
  pullRequest: 537
  commit: 9635863902db0495cc7d9960222dea5290d2b3a2
evidence: source
notes: >-
  The create was read in 3.3.2, 3.4.0, 3.6.0 and 3.6.1. The earliest affected release that was run is 3.4.1.
signatures:
  - because: "`result_count` was planned as 0 and came back as another number"
    when:
      error: { says: ".result_count: was cty.NumberIntVal(0)" }
    confidence: high
    distinctive: true
    matches: [inconsistent.txt]
    lookalikes: [no-input.txt]
