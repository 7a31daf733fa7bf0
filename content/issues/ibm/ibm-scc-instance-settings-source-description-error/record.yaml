format: 1
id: ibm-scc-instance-settings-source-description-error
title: Compliance settings fail with "Invalid address to set" on source_description
provider: ibm-cloud/ibm
resourceTypes: [ ibm_scc_instance_settings ]
attributes: [ event_notifications.source_description ]
symptom: apply-error
severity: blocks-apply
defectClass: null
summary: >-
  Settings that connect Event Notifications cannot be read: the run stops with "Error setting event_notifications:
  Invalid address to set".
rootCause: >-
  The provider copied `source_description` from the service's reply into state, but its schema had no such field.
repro:
  steps:
    - Apply the configuration.
  expected: The settings are saved and read back.
  actual: '"Invalid address to set".'
  basis: reported
workarounds: []
resolution: fixed
versions:
  - event: seen
    version: 1.71.2
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5817
  - event: fixed
    version: 1.71.3
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5818
    note: >-
      The fixed release wants `source_name` beside `instance_crn`; earlier ones always sent "compliance".
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5817
  pullRequest: 5818
  commit: 4470c33ef5a0fad9502c4b5274afb24b36851177
evidence: source
notes: >-
  The faulty line is also in 1.68.1, so an older release is no refuge. The commit is the 1.71.3 backport of 24b848b8a.
signatures:
  - because: the provider could not store the Event Notifications source
    confidence: high
    distinctive: true
    when: { error: { says: [ Invalid address to set, event_notifications, source_ ] } }
    matches: [ failed.txt ]
    lookalikes: [ denied.txt ]
