format: 1
id: ibm-logs-view-repeated-update
title: A Cloud Logs view is modified on every run
provider: ibm-cloud/ibm
resourceTypes: [ ibm_logs_view ]
attributes: [ filters ]
symptom: perpetual-diff
severity: noise
defectClass: null
summary: >-
  A view with a search query and a quick time selection was reported to be updated in place on every run.
rootCause: >-
  Not known. Before 1.67.0 the provider stored a `filters` block whenever the service returned one, even an empty one,
  and a configuration without the block then planned to remove it. From 1.67.0 the block is computed, so a later
  release needs another explanation.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: An update in place.
  basis: reported
workarounds:
  - summary: If the plan removes an empty `filters` block, ignore `filters`.
    risk: Filters that you add later, in Terraform or the console, are not managed.
    before: 1.67.0
    snippet: |
      lifecycle {
        ignore_changes = [filters]
      }
resolution: open
versions: []
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5655
evidence: thread
notes: >-
  Still open. The reported plan is a screenshot that was not seen. `filters` is computed in every release from 1.67.0
  to 2.5.0. A later difference in `search_query.syntax_type` has its own record.
signatures:
  - because: the plan removes a `filters` block with nothing in it
    confidence: medium
    when:
      change:
        action: update
        has:
          all:
            - { path: filters, action: remove }
            - { none: [ { path: filters.filters.name } ] }
    matches: [ empty-filters.txt ]
    lookalikes: [ new-query.txt ]
  - because: a view is updated in place
    confidence: low
    when: { any: [ { change: { action: update } }, { resource: { did: update } } ] }
    matches: [ empty-filters.txt ]
    lookalikes: [ created.txt ]
