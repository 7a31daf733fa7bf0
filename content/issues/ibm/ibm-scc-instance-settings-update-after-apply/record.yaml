format: 1
id: ibm-scc-instance-settings-update-after-apply
title: Compliance settings plan a change straight after a clean apply
provider: ibm-cloud/ibm
resourceTypes: [ ibm_scc_instance_settings ]
attributes: [ event_notifications ]
symptom: perpetual-diff
severity: noise
defectClass: null
summary: >-
  With an Event Notifications instance and a source name both set, the plan after a successful apply was reported to
  update the settings again.
rootCause: null
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: An update in place.
  basis: reported
workarounds: []
resolution: open
versions: []
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5890
evidence: thread
notes: >-
  Reported in December 2024 without a provider version; `source_name` exists from 1.71.3. The thread is closed, and
  its plan is in a gist that was not read. `source_name` is the first suspect, since the service does not always
  return it, but that is not confirmed.
signatures:
  - because: the settings are updated in place, which is a fault only if you did not edit them
    confidence: low
    when: { any: [ { change: { action: update } }, { resource: { did: update } } ] }
    matches: [ source-name.txt ]
    lookalikes: [ created.txt ]
