format: 1
id: ibm-compute-vm-instance-os-reference-code-replaced
title: A classic virtual server built from an image is replaced over os_reference_code
provider: ibm-cloud/ibm
resourceTypes: [ibm_compute_vm_instance]
attributes: [os_reference_code]
symptom: spurious-replacement
severity: destroys-data
defectClass: server-default
summary: >-
  A virtual server that is configured with `image_id` is planned for replacement on the next run, because
  `os_reference_code` goes from an operating system's code to null.
rootCause: >-
  When the API does not report the image that a server was built from, the provider stores the operating system's code
  instead. That argument forces replacement and is not computed, so Terraform plans to remove it.
repro:
  steps:
    - Apply the configuration with provider 1.11.0.
    - Plan again.
  expected: No changes.
  actual: The server must be replaced, with `os_reference_code` going to null.
  basis: reported
workarounds:
  - summary: >-
      Ignore changes to `os_reference_code`. You cannot set it instead, because it conflicts with `image_id`.
    risk: Low on a server built from an image, since a new `image_id` still replaces it.
    snippet: |
      lifecycle {
        ignore_changes = [os_reference_code]
      }
resolution: fixed
versions:
  - event: seen
    version: 1.11.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1828
  - event: fixed
    version: 1.12.0
    evidence: changelog
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/1840
    note: The fix may be incomplete; see the notes.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1828
  pullRequest: 1840
  commit: 515ba07f6f98393156c2e7fb33199d643e5418da
evidence: changelog
notes: >-
  The commit names the issue, but it only hides differences for codes that end in `_LATEST`. 2.5.0 still stores the
  code when the API reports no image, so do not dismiss this plan on a later release. The workaround is derived.
signatures:
  - because: "`os_reference_code` goes from a value to null and forces replacement, with no image taking its place"
    confidence: high
    distinctive: true
    when:
      change:
        has:
          all:
            - path: os_reference_code
              before: { is: set }
              after: null
              forces: true
            - none: [{ path: image_id, action: add }]
    matches: [replaced.txt]
    lookalikes: [new-system.txt]
