format: 1
id: ibm-logs-alert-definition-entity-labels-ignored
title: Cloud Logs alert is created without its entity_labels
provider: ibm-cloud/ibm
resourceTypes: [ ibm_logs_alert_definition ]
attributes: [ entity_labels ]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  The labels in `entity_labels` never reach the alert, so anything that routes or filters on them misses it.
rootCause: >-
  The generated code that builds the request held only a TODO comment where the labels should be copied.
repro:
  steps:
    - Apply the configuration.
    - Open the alert in the console.
  expected: The alert has the label.
  actual: It has none.
  basis: derived
workarounds:
  - summary: Add the labels in the console.
    risk: The next update from Terraform sends the alert without labels again.
resolution: fixed
versions:
  - event: introduced
    version: 1.85.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.85.0-beta0/ibm/service/logs/resource_ibm_logs_alert_definition.go
    note: The first release with the resource.
  - event: seen
    version: 1.85.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6551
  - event: fixed
    version: 1.86.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/6554
    note: >-
      Upgrading does not by itself add labels to existing alerts; check that a plan offers to.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6551
  pullRequest: 6554
  commit: 22bfc73f0cb6610a156ca76ce00d4060d3a8ef6e
evidence: source
notes: >-
  The fix fills in the missing code for every type of alert.
signatures:
  - because: the alert is given `entity_labels`
    confidence: low
    when:
      any:
        - { change: { action: [ create, update ], has: { path: entity_labels } } }
        - { config: { has: { path: entity_labels } } }
    matches: [ labels.txt, with-configuration.txt ]
    lookalikes: [ renamed.txt ]
