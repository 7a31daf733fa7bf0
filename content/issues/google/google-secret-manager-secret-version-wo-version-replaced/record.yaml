format: 1
id: google-secret-manager-secret-version-wo-version-replaced
title: Every secret version is replaced on 6.49.0 because of secret_data_wo_version
provider: hashicorp/google
resourceTypes: [google_secret_manager_secret_version]
attributes: [secret_data_wo_version]
symptom: upgrade-regression
severity: destroys-data
defectClass: new-default
summary: >-
  After an upgrade to 6.49.0, each secret version that does not set `secret_data_wo_version` is planned for replacement.
  By default, replacing a version destroys the old one for good, so anything that reads it by number stops working.
rootCause: >-
  The argument was a number with a default of 0, and it forces a new resource. A change to how write-only arguments
  are generated turned it into a string with no default, so the 0 in state no longer matched the empty configuration.
  6.49.1 reverts that change.
repro:
  steps:
    - Apply the configuration with provider 6.48.0.
    - Upgrade to 6.49.0, and plan.
  expected: No changes.
  actual: The version must be replaced, with `secret_data_wo_version` going from "0" to null.
  basis: derived
  validatedWith: 6.49.0
workarounds:
  - summary: Do not apply, and exclude this one release in your version constraint.
    risk: >-
      Low if you have only planned. If you applied with 6.49.0, read the next plan closely, since the default
      comes back with the fix and can replace the versions that 6.49.0 created.
    snippet: |
      version = "~> 6.48, != 6.49.0"
    from: 6.49.0
    before: 6.49.1
resolution: fixed
versions:
  - event: introduced
    version: 6.49.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/issues/24044
  - event: fixed
    version: 6.49.1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/24061
    note: >-
      8.0.0 makes the argument a string again and migrates the 0 in state. It still replaces a version that uses
      `secret_data_wo` with the argument at 0 or left out, because you must then give it a value.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/24044
  pullRequest: 24061
  commit: 1f4ac43ae04ce64480bca7b4fd1312daf90d786d
evidence: source
notes: >-
  The schema was compared across 6.48.0, 6.49.0 and 6.49.1. The plan line is derived from it, not copied from
  a report.
signatures:
  - because: '`secret_data_wo_version` moves between 0 and null, and that forces replacement'
    confidence: high
    distinctive: true
    when:
      change:
        has:
          any:
            - path: secret_data_wo_version
              before: { oneOf: [0, '0'] }
              after: { oneOf: [null, 0, '0'] }
              forces: true
            - path: secret_data_wo_version
              before: null
              after: { oneOf: [0, '0'] }
              forces: true
    matches: [replaced.txt]
    lookalikes: [rotated.txt]
  - because: a secret version is replaced, and the paste does not show why
    confidence: low
    when:
      change: { action: replace, has: { none: [{ forces: true }] } }
    matches: [cut.txt]
    lookalikes: [rotated.txt]
