format: 1
id: ibm-cos-bucket-single-site-replaced
title: Single-site bucket is replaced because state gains a region_location
provider: ibm-cloud/ibm
resourceTypes: [ ibm_cos_bucket ]
attributes: [ region_location, single_site_location ]
symptom: spurious-replacement
severity: destroys-data
defectClass: server-default
summary: >-
  A bucket created with `single_site_location` was reported to come back with `region_location` in state. The
  configuration leaves that null, so the second apply wants to delete the bucket and create it again.
rootCause: >-
  Not established. The provider fills the three location arguments by matching the location that the service reports
  against three patterns, so state gets `region_location` if the service describes the bucket as regional. Why it did
  so here is not known.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: The bucket must be replaced over `region_location`.
  basis: reported
workarounds:
  - summary: >-
      Keep `single_site_location`, and ignore changes to `region_location`. Swapping one argument for the other does
      not help: state keeps the single site, and removing that forces replacement too.
    risk: Untested. Apply only if the new plan no longer replaces the bucket.
    snippet: |
      lifecycle {
        ignore_changes = [region_location]
      }
  - summary: Add `prevent_destroy` while you investigate.
    risk: "It repairs nothing: every plan fails until the difference is gone."
    snippet: |
      lifecycle {
        prevent_destroy = true
      }
resolution: open
versions: []
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5064
evidence: thread
notes: >-
  Reported in January 2024, when 1.61.0 was current. The thread is closed and its closing comments were not read, so
  this may have been a usage problem. The location patterns are the same in 1.61.0 and 2.5.0, and no fix was found.
signatures:
  - because: "`region_location` goes to null and forces replacement, and no other location takes its place"
    confidence: high
    distinctive: true
    when:
      change:
        has:
          all:
            - { path: region_location, before: { is: set }, after: null, forces: true }
            - none:
                - path: [ cross_region_location, satellite_location_id, single_site_location ]
                  action: add
    matches: [replaced.txt, fragment.txt]
    lookalikes: [ moved-on-purpose.txt ]
  - because: state holds a `region_location` for a single-site bucket
    confidence: medium
    when:
      state:
        has:
          all:
            - { path: region_location, value: { not: { is: empty } } }
            - any:
                - { path: single_site_location, value: { like: "*0*" } }
                - { path: id, value: { like: "*:meta:ssl:*" } }
    matches: [ state.txt ]
    lookalikes: [ moved-on-purpose.txt ]
  - because: a single-site bucket is in state, or a replacement involves `single_site_location`
    confidence: low
    when:
      any:
        - { state: { has: { path: id, value: { like: "*:meta:ssl:*" } } } }
        - { change: { has: { path: single_site_location, forces: true } } }
    matches: [ state.txt ]
    lookalikes: [ moved-on-purpose.txt ]
