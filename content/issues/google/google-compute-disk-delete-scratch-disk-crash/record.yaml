format: 1
id: google-compute-disk-delete-scratch-disk-crash
title: Provider crashes when deleting a disk that is attached to an instance with a local SSD
provider: hashicorp/google
resourceTypes: [google_compute_disk, google_compute_region_disk]
attributes: []
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  Destroying or replacing a disk crashes the provider if the disk is still attached to an instance that also has
  a scratch disk. The disk is neither detached nor deleted.
rootCause: >-
  Before deleting a disk, the provider looks through the disks of each instance that uses it. From 6.26.0 it read
  every disk's source as a string, and a scratch disk has no source.
repro:
  steps:
    - Apply the configuration with provider 7.14.0.
    - With gcloud, attach the disk to an instance that has a local SSD.
    - Destroy the disk.
  expected: The disk is detached and deleted.
  actual: The provider panics in `resourceComputeDiskDelete`.
  basis: derived
  validatedWith: 7.33.0
workarounds:
  - summary: Detach the disk first, then run Terraform again. For a regional disk, add `--disk-scope=regional`.
    risk: Unmount it first. The next apply deletes the disk, as planned.
    snippet: |
      gcloud compute instances detach-disk <instance> --disk=<disk> --zone=<zone>
resolution: fixed
versions:
  - event: introduced
    version: 6.26.0
    evidence: source
  - event: fixed
    version: 7.15.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/25641
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/pull/25641
  pullRequest: 25641
  commit: c1df2b1a9dd7622795a74c8134162d1738a78faa
evidence: source
notes: >-
  The line was checked for both resources on every release from 4.0.0. The issue is the fixing pull request, and
  the stack is derived from the source.
signatures:
  - because: deleting a disk panics on a string that is missing
    confidence: high
    distinctive: true
    when:
      all:
        - { error: { says: 'interface {} is nil, not string' } }
        - any:
            - { frame: { function: resourceComputeDiskDelete } }
            - { frame: { function: resourceComputeRegionDiskDelete } }
    matches: [panic.txt]
    lookalikes: [in-use.txt]
