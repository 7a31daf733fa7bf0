format: 1
id: google-compute-instance-force-attach-replaced
title: Instance is replaced on 6.36.0 because attached_disk gains force_attach = false
provider: hashicorp/google
resourceTypes: [google_compute_instance]
attributes: [attached_disk.force_attach]
symptom: upgrade-regression
severity: destroys-data
defectClass: new-default
summary: >-
  On 6.36.0, adding an `attached_disk` block to an existing instance replaces the instance. The plan blames `force_attach
  = false`, an argument that you did not write.
rootCause: >-
  6.36.0 added `force_attach`, with a default of false, as an argument that forces a new resource. In a new disk
  block it goes from nothing to false, which counted as a change. 6.36.1 treats the two as equal.
repro:
  steps:
    - Apply the configuration with provider 6.36.0, leaving out the `attached_disk` block.
    - Add the block, and plan.
  expected: The disk is attached in place.
  actual: The instance must be replaced.
  basis: derived
  validatedWith: 6.49.0
workarounds:
  - summary: Do not apply, and exclude this one release in your version constraint.
    risk: Low, but `terraform init -upgrade` then takes the newest 6.x. To change little else, pin 6.36.1.
    snippet: |
      version = "~> 6.35, != 6.36.0"
    from: 6.36.0
    before: 6.36.1
resolution: fixed
versions:
  - event: introduced
    version: 6.36.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/22801
  - event: fixed
    version: 6.36.1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/22954
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/22950
  pullRequest: 22954
  commit: 1ce6c6895624ee496c7bbb14c58ad528b7548409
evidence: source
notes: >-
  Checked against the difference between the two releases and the changelog. The plan lines are derived from the
  schema.
signatures:
  - because: '`force_attach` appears as false and forces replacement'
    confidence: high
    distinctive: true
    when:
      change:
        has:
          path: [attached_disk.force_attach, boot_disk.force_attach]
          before: null
          after: false
          forces: true
    matches: [replaced.txt]
    lookalikes: [attached.txt]
