format: 1
id: google-compute-instance-ubuntu-2404-family-replaced
title: Instance or disk made from the Ubuntu 24.04 image family is replaced on every run
provider: hashicorp/google
resourceTypes: [google_compute_instance, google_compute_disk]
attributes: [boot_disk.initialize_params.image, image]
symptom: spurious-replacement
severity: destroys-data
defectClass: normalised-value
summary: >-
  With `ubuntu-2404-lts-amd64` or its minimal variant as the image, every plan replaces the instance or disk.
  The plan changes `image` from the address of a dated image back to the name of the family.
rootCause: >-
  Compute Engine reports the image that it used, and the provider guesses from that image's name whether it belongs
  to the family. Its rule for Ubuntu knew the suffix `-arm64` but not `-amd64`, which the 24.04 families have.
repro:
  steps:
    - Apply the configuration with provider 5.34.0.
    - Plan again.
  expected: No changes.
  actual: The instance must be replaced.
  basis: derived
  validatedWith: 5.38.0
workarounds:
  - summary: Do not apply. Set `image` to the dated image on the left of the arrow in the plan.
    risk: New instances get that image too, not the newest of the family.
    snippet: |
      image = "<old value in your plan>"
  - summary: Or ignore the image. On a `google_compute_disk` the path is just `image`.
    risk: A deliberate change of image no longer replaces the instance.
    snippet: |
      lifecycle {
        ignore_changes = [boot_disk[0].initialize_params[0].image]
      }
resolution: fixed
versions:
  - event: seen
    version: 4.0.0
    evidence: source
  - event: fixed
    version: 5.35.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/18418
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/18073
  pullRequest: 18418
  commit: 8cffb49e0ee005d417d76090ab8136bfacf1e70b
  inferred: true
evidence: source
notes: >-
  The pattern for Ubuntu's names was checked on every release from 4.0.0. The issue is a failing test of the provider
  that shows these names; the fix is tied to it by its content.
signatures:
  - because: an Ubuntu 24.04 image gives way to its own family and forces replacement
    confidence: high
    when:
      change:
        has:
          any:
            - path: [boot_disk.initialize_params.image, image]
              before: { like: '*/ubuntu-2404-noble-amd64-*' }
              after: { like: '*ubuntu-2404-lts-amd64' }
              forces: true
            - path: [boot_disk.initialize_params.image, image]
              before: { like: '*/ubuntu-minimal-2404-noble-amd64-*' }
              after: { like: '*ubuntu-minimal-2404-lts-amd64' }
              forces: true
    matches: [replaced.txt]
    lookalikes: [new-release.txt]
