format: 1
id: google-compute-instance-boot-disk-size-replaced
title: Instance is replaced when the size of its boot disk changes
provider: hashicorp/google
resourceTypes: [google_compute_instance]
attributes: [boot_disk.initialize_params.size]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  Raising `boot_disk.initialize_params.size` replaces the instance and its boot disk, although Compute Engine
  can enlarge a disk while it runs. If you enlarge the disk in the console instead, the plan replaces the instance
  to get back to the old size.
rootCause: >-
  The provider treated everything in `initialize_params` as fixed at creation, yet read the size back from the
  live disk. 7.22.0 resizes the disk in place.
repro:
  steps:
    - Apply the configuration with provider 7.9.0.
    - Change `size` to 30, and plan.
  expected: The disk is enlarged in place.
  actual: The instance must be replaced.
  basis: derived
  validatedWith: 7.9.0
workarounds:
  - summary: >-
      Enlarge the disk outside Terraform, then write the new size into the configuration before the next plan.
    risk: >-
      A disk cannot be made smaller again, and an apply between the two steps replaces the instance. The file
      system may need growing too.
    snippet: |
      gcloud compute disks resize '<disk>' --zone '<zone>' --size '<new size>'
resolution: fixed
versions:
  - event: seen
    version: 3.80.0
    evidence: source
    note: The oldest release examined.
  - event: fixed
    version: 7.22.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/26195
    note: >-
      Before 7.32.0 the request goes to the zonal disk with the instance's name, so take 7.32.0 if the boot disk has
      another.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/12124
  pullRequest: 26195
  inferred: true
evidence: source
notes: >-
  Checked against the schema and the changelog. The thread was closed as a question years before the fix. A disk
  cannot shrink, and the fix plans a smaller size as an update all the same. So after enlarging a disk outside
  Terraform, write the new size into the configuration on any version.
signatures:
  - because: the boot disk would shrink, as it does when it was enlarged outside Terraform
    confidence: medium
    when:
      change:
        has: { path: boot_disk.initialize_params.size, differs: smaller, forces: true }
    matches: [shrunk.txt]
    lookalikes: [new-image.txt]
  - because: a larger boot disk forces replacement
    confidence: low
    when:
      change:
        has: { path: boot_disk.initialize_params.size, differs: larger, forces: true }
    matches: [enlarged.txt]
    lookalikes: [new-image.txt]
