format: 1
id: google-container-cluster-database-encryption-state
title: GKE cluster plans to change ALL_OBJECTS_ENCRYPTION_ENABLED back to ENCRYPTED on every run
provider: hashicorp/google
resourceTypes: [google_container_cluster]
attributes: [database_encryption.state]
symptom: perpetual-diff
severity: noise
defectClass: normalised-value
summary: >-
  A cluster with `state = "ENCRYPTED"` in `database_encryption` shows an update from `ALL_OBJECTS_ENCRYPTION_ENABLED`
  in every plan. Each apply starts a cluster update, and the change comes back. Reports began in April 2026.
rootCause: >-
  For some clusters GKE reports encryption under a new name. The provider compared the two names as text and did
  not accept the new one in a configuration. The fix accepts it and treats the two as equal.
repro:
  steps:
    - Apply the configuration with provider 7.29.0, on a GKE version that reports the new name.
    - Plan again.
  expected: No changes.
  actual: '`state` is planned to change to `ENCRYPTED`.'
  basis: reported
  validatedWith: 7.33.0
workarounds:
  - summary: Ignore `state`. Writing the new name instead fails validation on these releases.
    risk: >-
      Terraform will neither turn encryption off nor notice that someone else has. A change of `key_name` would
      be sent with the reported state.
    snippet: |
      lifecycle {
        ignore_changes = [database_encryption[0].state]
      }
resolution: fixed
versions:
  - event: seen
    version: 4.0.0
    evidence: source
  - event: fixed
    version: 7.30.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/27040
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/26882
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/27091
    - https://github.com/terraform-google-modules/terraform-google-kubernetes-engine/issues/2601
  pullRequest: 27040
  commit: ce9f4d5308b4c9906c4930bd575a09f6116ffaa3
  inferred: true
evidence: source
notes: >-
  The schema was checked on every release from 4.0.0; no 6.x release has the fix. The fix is tied to the reports
  by its content.
signatures:
  - because: '`state` goes from the name that GKE reports back to `ENCRYPTED`'
    confidence: high
    distinctive: true
    when:
      change:
        has:
          path: database_encryption.state
          before: ALL_OBJECTS_ENCRYPTION_ENABLED
          after: ENCRYPTED
    matches: [renamed.txt]
    lookalikes: [enabled.txt]
