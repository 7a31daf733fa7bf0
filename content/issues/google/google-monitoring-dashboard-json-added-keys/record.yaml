format: 1
id: google-monitoring-dashboard-json-added-keys
title: Monitoring dashboard plans to remove keys that the API added to dashboard_json
provider: hashicorp/google
resourceTypes: [google_monitoring_dashboard]
attributes: [dashboard_json]
symptom: perpetual-diff
severity: noise
defectClass: server-default
summary: >-
  Every plan updates the dashboard to take out keys that you never wrote, most often `targetAxis = "Y1"`, along
  with `etag` and `name`. They return after each apply.
rootCause: >-
  Cloud Monitoring fills in defaults throughout the document, and the provider compared its answer with your JSON
  almost whole. From 5.0.0 it ignores any key that only the API's copy has. The price is that deleting a key from
  your JSON is no longer seen as a change.
repro:
  steps:
    - Apply the configuration with provider 4.85.0, then plan.
  expected: No changes.
  actual: An update in place removes `targetAxis` from the chart's data set.
  basis: derived
  validatedWith: 4.50.0
workarounds:
  - summary: Add the removed keys to your JSON with the values shown, except `etag` and `name`.
    risk: Low, but each new default in the API brings the diff back.
resolution: fixed
versions:
  - event: seen
    version: 4.0.0
    evidence: source
    note: The threads go back to 3.x.
  - event: fixed
    version: 5.0.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/16014
    note: Until 5.11.0, the new comparison crashes the provider when you shorten a list of objects, as by removing a tile.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/7242
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/9976
    - https://github.com/hashicorp/terraform-provider-google/issues/16173
  pullRequest: 16014
evidence: source
notes: >-
  The comparison was checked before and after 5.0.0. The last thread listed is about diffs that remain, which
  have a record of their own. On any version, a real edit also shows these keys going away.
signatures:
  - because: the dashboard's JSON only loses keys that the API fills in
    confidence: high
    distinctive: true
    when:
      change:
        has: { path: ['**.targetAxis', dashboard_json.etag], action: remove }
        only:
          - dashboard_json.etag
          - dashboard_json.name
          - '**.targetAxis'
          - '**.plotType'
          - '**.style'
          - '**.style.*'
          - '**.alignmentPeriod'
          - '**.apiSource'
    matches: [removed.txt]
    lookalikes: [retitled.txt]
  - because: the dashboard's JSON loses keys, which may be the API's defaults
    confidence: low
    when:
      change: { action: update, has: { path: 'dashboard_json.**', action: remove } }
    matches: [removed.txt]
    lookalikes: [created.txt]
