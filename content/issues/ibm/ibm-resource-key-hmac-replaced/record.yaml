format: 1
id: ibm-resource-key-hmac-replaced
title: A credential with the HMAC parameter is recreated on every plan
provider: ibm-cloud/ibm
resourceTypes: [ ibm_resource_key ]
attributes: [ parameters.HMAC ]
symptom: spurious-replacement
severity: destroys-data
defectClass: never-read-back
summary: >-
  A key for Object Storage created with `HMAC = true` is planned for replacement straight after the apply, which would
  issue new access keys each time.
rootCause: >-
  `parameters` forced replacement, and each refresh overwrote it with what the service returned, which did not match
  the configured `HMAC`. From 1.21.1 the provider no longer reads the map back, but what an earlier refresh stored
  still forces replacement. From 1.24.0 a difference in the map is ignored.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: The key must be replaced over `parameters`.
  basis: reported
workarounds:
  - summary: Ignore `parameters`.
    risk: >-
      Little: parameters matter only when a key is created, and later releases ignore edits to them anyway.
    snippet: |
      lifecycle {
        ignore_changes = [parameters]
      }
resolution: fixed
versions:
  - event: seen
    version: 0.17.1
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/649
  - event: fixed
    version: 1.24.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/7e88dafb86861c754fe6a2a188d5ef42831f19a5
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/649
  duplicates: [ https://github.com/IBM-Cloud/terraform-provider-ibm/issues/913 ]
  commit: 7e88dafb86861c754fe6a2a188d5ef42831f19a5
  inferred: true
evidence: source
notes: >-
  0.17.2 began to suppress differences in the map, yet issue 913 reports the same on 1.0.0. 1.21.1 stops suppressing
  them, so an upgrade to any release from 1.21.1 to 1.23.2 replaces a key whose stored map differs from its
  configuration. Keys created on those releases are not affected.
signatures:
  - because: "`parameters` forces replacement of the key"
    confidence: high
    when: { change: { has: { path: parameters, forces: true } } }
    matches: [ replaced.txt, old-layout.txt ]
    lookalikes: [ promoted.txt ]
  - because: a key is replaced and its `HMAC` parameter differs
    confidence: low
    when: { change: { action: replace, has: { path: parameters.HMAC } } }
    matches: [ replaced.txt ]
    lookalikes: [ created.txt, promoted.txt ]
