format: 1
id: google-compute-instance-boot-disk-labels-replaced
title: Instance is replaced when a label on its boot disk changes
provider: hashicorp/google
resourceTypes: [google_compute_instance]
attributes: [boot_disk.initialize_params.labels]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  Adding, changing or removing a label under `boot_disk.initialize_params` replaces the instance, and by default
  its boot disk. If the block sets labels, one that someone adds to the disk outside Terraform has the same effect.
rootCause: >-
  The provider reads the disk's labels back but had no code to update them, so the argument forced a new resource.
  Compute Engine can relabel a disk at any time, and the fix does that.
repro:
  steps:
    - Apply the configuration with provider 7.2.0.
    - Change the label, and plan.
  expected: The disk is relabelled in place.
  actual: The instance must be replaced.
  basis: reported
  validatedWith: 7.33.0
workarounds:
  - summary: >-
      Do not apply. Set the labels on the disk with gcloud, so that they match the configuration, and plan again.
    risk: None to data. Labels that the configuration lacks must be removed too, with `remove-labels`.
    snippet: |
      gcloud compute disks add-labels <disk> --zone=<zone> --labels=<key>=<value>
  - summary: Or ignore the disk's labels.
    risk: Terraform sets them only when it creates the instance.
    snippet: |
      lifecycle {
        ignore_changes = [boot_disk[0].initialize_params[0].labels]
      }
resolution: fixed
versions:
  - event: seen
    version: 4.0.0
    evidence: source
  - event: fixed
    version: 7.3.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/24349
    note: >-
      Before 7.32.0 the request goes to the zonal disk with the instance's name, so take 7.32.0 if the boot disk has
      another.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/17044
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/12647
    - https://github.com/hashicorp/terraform-provider-google/issues/4387
  pullRequest: 24349
  commit: 4724988eea3a3f46f0e3196c87acf80d7479a189
  inferred: true
evidence: source
notes: >-
  The schema was checked on every release from 4.0.0, and the update code in 7.3.0. The fix is tied to the reports
  by its content.
signatures:
  - because: the boot disk's labels force replacement
    confidence: high
    when:
      change:
        has:
          path: [boot_disk.initialize_params.labels, boot_disk.initialize_params.labels.*]
          after: { not: { is: unknown } }
          forces: true
    matches: [replaced.txt]
    lookalikes: [new-image.txt]
