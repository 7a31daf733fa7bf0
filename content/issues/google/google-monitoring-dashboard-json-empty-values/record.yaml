format: 1
id: google-monitoring-dashboard-json-empty-values
title: Monitoring dashboard keeps adding zeros and empty lists that the API drops from dashboard_json
provider: hashicorp/google
resourceTypes: [google_monitoring_dashboard]
attributes: [dashboard_json]
symptom: perpetual-diff
severity: noise
defectClass: empty-versus-null
summary: >-
  Every plan adds values such as `xPos = 0`, `thresholds = []` or `groupByFields = []` to the dashboard. JSON
  copied from the console's editor is full of them.
rootCause: >-
  The API leaves zero and empty values out of its answer. The provider's comparison forgives keys that only the
  API's copy has, but not keys that only yours has. One such key is enough to show the whole difference, including
  `etag` and `name`.
repro:
  steps:
    - Apply the configuration, then plan.
  expected: No changes.
  actual: An update in place adds `xPos` and `yPos` of 0 to the first tile.
  basis: derived
  validatedWith: 7.33.0
workarounds:
  - summary: >-
      Delete from your JSON each key that the plan adds with 0, false, an empty string or an empty list.
    risk: >-
      None for the dashboard, since these are the defaults. It must be done again after each copy from the console.
resolution: open
versions:
  - event: seen
    version: 5.0.0
    evidence: source
  - event: seen
    version: 7.45.0
    evidence: source
    note: The comparison still removes keys from the API's copy only.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/16173
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/7242
evidence: source
notes: >-
  The comparison was read in 7.45.0, and the reported configurations hold such empty values. The list of keys
  in the signature is not complete.
signatures:
  - because: the dashboard's JSON only gains empty values and loses the API's own keys
    confidence: medium
    distinctive: true
    when:
      change:
        has:
          path:
            - '**.xPos'
            - '**.yPos'
            - '**.thresholds'
            - '**.groupByFields'
            - '**.breakdowns'
            - '**.dimensions'
            - '**.measures'
            - '**.dashboardFilters'
          action: add
          after: { oneOf: [0, { is: empty }] }
        only:
          - dashboard_json.etag
          - dashboard_json.name
          - '**.xPos'
          - '**.yPos'
          - '**.thresholds'
          - '**.groupByFields'
          - '**.breakdowns'
          - '**.dimensions'
          - '**.measures'
          - '**.dashboardFilters'
          - '**.labels'
          - '**.targetAxis'
    matches: [zeros.txt]
    lookalikes: [moved.txt]
