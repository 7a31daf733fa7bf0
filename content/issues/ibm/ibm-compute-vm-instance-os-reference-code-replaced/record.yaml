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
resolution: open
versions:
  - event: seen
    version: 1.11.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1828
  - event: seen
    version: 1.12.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.12.0/ibm/resource_ibm_compute_vm_instance.go
    note: >-
      The changelog lists the issue as fixed here, but the change does not cover a configuration without the argument.
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/classicinfrastructure/resource_ibm_compute_vm_instance.go
    note: >-
      The code is still stored, and the argument is still not computed.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1828
evidence: source
notes: >-
  The thread is closed, and pull request 1840 in 1.12.0 names it. That change hides a difference only when the
  configured code ends in `_LATEST`, and the reported configuration has no code at all, so no release is marked as the
  fix. When the API leaves the image out is not known. The workaround is derived.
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
