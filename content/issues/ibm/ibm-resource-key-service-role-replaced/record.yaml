format: 1
id: ibm-resource-key-service-role-replaced
title: Credentials with a service-specific role are recreated on every apply
provider: ibm-cloud/ibm
resourceTypes: [ ibm_resource_key ]
attributes: [ role ]
symptom: spurious-replacement
severity: destroys-data
defectClass: normalised-value
summary: >-
  A key whose role has a display name of several words, such as Device Manager in Event Notifications, is replaced on
  every run. Each replacement revokes the credentials that your applications hold.
rootCause: >-
  You configure the role's display name, but the provider stored the last part of the role's CRN, which is spelt
  differently, and `role` forces replacement.
repro:
  steps:
    - Apply the configuration for an Event Notifications instance.
    - Plan again.
  expected: No changes.
  actual: The key must be replaced over `role`.
  basis: derived
workarounds:
  - summary: >-
      Ignore `role`. Copying the stored spelling does not last, because new keys are looked up by display name.
    risk: A real change of role is ignored too; use `-replace` for one.
    snippet: |
      lifecycle {
        ignore_changes = [role]
      }
resolution: fixed
versions:
  - event: seen
    version: 1.42.0-beta0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3803
  - event: fixed
    version: 1.42.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/26379b2efeab55fc80569427f6eacfdc1e412da1
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3803
  commit: 26379b2efeab55fc80569427f6eacfdc1e412da1
evidence: source
notes: The commit names the issue. The spelling in the example is illustrative.
signatures:
  - because: "`role` goes from the name in its CRN to a display name with spaces, and forces replacement"
    confidence: high
    when:
      change:
        has:
          all:
            - { path: role, before: { is: set }, after: { like: "* *" }, forces: true }
            - none:
                - path: role
                  before:
                    oneOf:
                      - { like: "* *" }
                      - Reader
                      - Writer
                      - Manager
                      - Viewer
                      - Operator
                      - Editor
                      - Administrator
                      - NONE
    matches: [ respelt.txt, hyphenated.txt ]
    lookalikes: [ promoted.txt, other-service-role.txt ]
  - because: a key is destroyed and created again
    confidence: low
    when: { all: [ { resource: { did: delete } }, { resource: { did: create } } ] }
    matches: [ apply-log.txt ]
    lookalikes: [ created.txt ]
