format: 1
id: google-compute-router-advertised-ranges-reordered
title: Cloud Router plans to reorder its advertised ranges on every run
provider: hashicorp/google
resourceTypes: [google_compute_router]
attributes: [bgp.advertised_ip_ranges]
symptom: perpetual-diff
severity: noise
defectClass: reordered
summary: >-
  Every plan moves the same ranges from one `advertised_ip_ranges` block to another. Applying it changes nothing
  that the router advertises, and the change comes back.
rootCause: >-
  5.32.0 set out to store the ranges in the order of the configuration, but looked for them at the wrong path
  and found none. It then sorted them as text, so any other order differed for good. The fix corrects the path.
repro:
  steps:
    - Apply the configuration with provider 5.39.1.
    - Plan again.
  expected: No changes.
  actual: The two ranges swap places.
  basis: reported
  validatedWith: 5.38.0
workarounds:
  - summary: >-
      Put the blocks in the order of the old values in the plan, which is the order that `sort()` gives.
    risk: None. Keep each description with its range.
    from: 5.32.0
resolution: fixed
versions:
  - event: seen
    version: 5.32.0
    evidence: source
  - event: fixed
    version: 5.40.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/18869
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/18472
  pullRequest: 18869
  commit: aa539c3a2e8a4aea95d55911403ea65bcaffd6a5
evidence: source
notes: >-
  The sorting code was checked on every release from 4.0.0. Releases before 5.32.0 keep the API's order, which
  was also reported to cause differences.
signatures:
  - because: ranges move between blocks, and no block is added or removed
    confidence: medium
    distinctive: true
    when:
      change:
        has:
          all:
            - path: bgp.advertised_ip_ranges.range
              movedTo: bgp.advertised_ip_ranges.range
            - none:
                - { path: bgp.advertised_ip_ranges, action: add }
                - { path: bgp.advertised_ip_ranges, action: remove }
    matches: [swapped.txt]
    lookalikes: [edited.txt, inserted.txt]
