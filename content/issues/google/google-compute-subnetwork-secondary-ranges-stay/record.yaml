format: 1
id: google-compute-subnetwork-secondary-ranges-stay
title: Subnetwork keeps its secondary ranges after the last one is removed
provider: hashicorp/google
resourceTypes: [google_compute_subnetwork]
attributes: [secondary_ip_range, send_secondary_ip_range_if_empty]
symptom: ignored-change
severity: silently-wrong
defectClass: removal-ignored
summary: >-
  You delete every `secondary_ip_range` block, or pass an empty list to a dynamic block, and the plan reports
  no changes. The ranges stay reserved. Removing some but not all of them works.
rootCause: >-
  The list is optional and computed, so having no blocks means "keep what is there". That lets GKE add ranges
  of its own to a subnetwork. The provider offers a switch for the other meaning instead of changing the default.
repro:
  steps:
    - Apply the configuration.
    - Delete the `secondary_ip_range` block, and plan.
  expected: The range is removed.
  actual: No changes.
  basis: derived
  validatedWith: 7.33.0
workarounds:
  - summary: Tell the provider that no blocks means no ranges.
    risk: The plan then also removes ranges that GKE added by itself, so read it before you apply.
    snippet: |
      send_secondary_ip_range_if_empty = true
    from: 5.42.0
  - summary: Assign an empty list.
    risk: It removes every range, including any that GKE added. This syntax is an error from 6.0.0.
    snippet: |
      secondary_ip_range = []
    before: 6.0.0
resolution: by-design
versions:
  - event: seen
    version: 4.0.0
    evidence: source
    note: The oldest release examined.
  - event: seen
    version: 7.45.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/14878
  duplicates:
    - https://github.com/terraform-google-modules/terraform-google-network/issues/591
evidence: source
notes: The schema was checked from 4.0.0 to 7.45.0, including the releases that bound each workaround.
signatures:
  - because: a subnetwork shows no changes, as it does when its last secondary range is removed
    confidence: low
    when:
      all:
        - { resource: {} }
        - { noChanges: true }
    matches: [no-changes.txt]
    lookalikes: [added.txt]
