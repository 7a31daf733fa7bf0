format: 1
id: ibm-code-engine-secret-data-not-sensitive
title: Code Engine secrets show as changed, and in clear text, from 1.68.0
provider: ibm-cloud/ibm
resourceTypes: [ ibm_code_engine_secret ]
attributes: [ data ]
symptom: upgrade-regression
severity: silently-wrong
defectClass: null
summary: >-
  After an upgrade from 1.64 to 1.68, untouched secrets are reported as changed. From the same release on, plans print
  the values in `data` unless they come from something that is itself sensitive.
rootCause: >-
  Regenerated code in 1.68.0 dropped the sensitive flag from `data`. Terraform plans an update when a value stops
  being sensitive, which would account for the reported change.
repro:
  steps:
    - Apply the configuration with 1.64.2.
    - Upgrade to 1.68.0, and plan.
  expected: No changes.
  actual: The secret is updated in place.
  basis: derived
workarounds:
  - summary: Mark the map as sensitive yourself.
    risk: Plans no longer show which key changed. If values have already reached a CI log, rotate them.
    snippet: |
      data = sensitive({
        API_TOKEN = var.api_token
      })
resolution: open
versions:
  - event: introduced
    version: 1.68.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.68.0-beta0
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0
    note: "`data` is still not sensitive."
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5595
evidence: source
notes: >-
  The loss of the flag was checked in the source. That it causes the reported update is inferred: the plan in the
  thread, which is closed, was not read. The version in the report, 1.64.2, is the good one.
signatures:
  - because: a Code Engine secret is updated in place, which is a fault only if you did not edit it
    confidence: low
    when: { any: [ { change: { action: update } }, { resource: { did: update } } ] }
    matches: [ unmarked.txt ]
    lookalikes: [ created.txt ]
  - because: a secret is reported as changed outside Terraform
    confidence: low
    when:
      drift: {}
    matches: [drifted.txt]
    lookalikes: [created.txt]
