format: 1
id: ibm-sm-secret-rotation-interval-diff
title: A secret's rotation interval and unit are not kept after apply
provider: ibm-cloud/ibm
resourceTypes:
  - ibm_sm_username_password_secret
  - ibm_sm_iam_credentials_secret
  - ibm_sm_private_certificate
attributes: [ rotation.interval, rotation.unit ]
symptom: perpetual-diff
severity: noise
defectClass: never-read-back
summary: The `interval` and `unit` of a `rotation` block do not stay in state, so every plan sets them again.
rootCause: >-
  Probably the service keeps no schedule while `auto_rotate` is false, so both come back empty. 1.55.0 hides
  differences in them in exactly that case.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: An update of `interval` and `unit`.
  basis: derived
workarounds:
  - summary: Leave out `interval` and `unit` while `auto_rotate` is false.
    risk: >-
      Untested: older releases then send an interval of 0, which the service may refuse. If it does, drop the whole
      `rotation` block.
resolution: fixed
versions:
  - event: seen
    version: 1.51.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4611
  - event: fixed
    version: 1.55.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/4649
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4611
  pullRequest: 4649
  commit: 09a85d185699ae52257f91f3910f0ce0e30c896b
  inferred: true
evidence: thread
notes: >-
  The report is about a username and password secret, and its plan was not read. The fix names no issue; it fits in
  attribute and date, and covers all three resources. If you see this with `auto_rotate = true`, that fix is not your
  answer.
signatures:
  - because: the rotation schedule is empty in state and is set again, while `auto_rotate` stays as it is
    confidence: high
    when:
      change:
        action: update
        has:
          all:
            - any:
                - { path: rotation.interval, before: { oneOf: [ 0, null ] }, after: { is: set } }
                - { path: rotation.unit, before: { is: empty }, after: { is: set } }
            - { none: [ { path: rotation.auto_rotate } ] }
    matches: [ lost.txt ]
    lookalikes: [ switched-on.txt ]
  - because: the rotation schedule changes, or is empty in state
    confidence: low
    when:
      any:
        - { change: { action: update, has: { path: [ rotation.interval, rotation.unit ] } } }
        - { state: { has: { path: rotation.interval, value: 0 } } }
    matches: [ lost.txt, state.txt ]
    lookalikes: [ relabelled.txt ]
