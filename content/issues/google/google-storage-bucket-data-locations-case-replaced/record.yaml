format: 1
id: google-storage-bucket-data-locations-case-replaced
title: Dual-region bucket is replaced on every run because its regions are written in lower case
provider: hashicorp/google
resourceTypes: [google_storage_bucket]
attributes: [custom_placement_config.data_locations]
symptom: spurious-replacement
severity: destroys-data
defectClass: normalised-value
summary: >-
  A bucket whose `data_locations` are in lower case, as regions are written everywhere else, is replaced by every
  plan. With `force_destroy`, applying that plan deletes its objects.
rootCause: >-
  Cloud Storage returns the regions in upper case. The provider compared them exactly, and the argument forces
  a new resource. The fix converts them to upper case.
repro:
  steps:
    - Apply the configuration with provider 5.34.0.
    - Plan again.
  expected: No changes.
  actual: The bucket must be replaced.
  basis: reported
  validatedWith: 5.38.0
workarounds:
  - summary: Do not apply. Write the same regions in upper case.
    risk: None, as long as the regions are the same ones.
    snippet: |
      custom_placement_config {
        data_locations = [upper("<first region>"), upper("<second region>")]
      }
resolution: fixed
versions:
  - event: introduced
    version: 4.40.0
    evidence: source
    note: The block arrives.
  - event: fixed
    version: 5.35.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/18456
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/18035
  pullRequest: 18456
  commit: 71813de00c83ea0371befc317127f45e06ae67d1
  inferred: true
evidence: source
notes: >-
  The schema was checked on every release from 4.0.0. The fix is tied to the report by its content.
signatures:
  - because: the regions differ only in case and force replacement
    confidence: high
    distinctive: true
    when:
      change:
        has:
          path: custom_placement_config.data_locations
          differs: case
          forces: true
    matches: [replaced.txt]
    lookalikes: [moved.txt]
