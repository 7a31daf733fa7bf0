format: 1
id: ibm-compute-vm-instance-security-groups-replaced
title: Changing a classic virtual server's security groups replaces the server
provider: ibm-cloud/ibm
resourceTypes: [ibm_compute_vm_instance]
attributes: [private_security_group_ids, public_security_group_ids]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  Adding or removing a security group destroys the server and orders a new one, although IBM Cloud can change the
  groups of a running server.
rootCause: >-
  Both lists of groups are marked as forcing replacement, and the provider has no code to change them in place.
repro:
  steps:
    - Apply the configuration.
    - Add a second group to `private_security_group_ids`, and plan.
  expected: An update in place.
  actual: The server must be replaced.
  basis: reported
workarounds:
  - summary: >-
      Leave the list out, and attach each group with `ibm_network_interface_sg_attachment`. The list is computed, so
      removing it changes nothing.
    risk: >-
      The first group on an interface needs a reboot, which the attachment performs unless you set `soft_reboot =
      false`.
    snippet: |
      resource "ibm_network_interface_sg_attachment" "backup" {
        security_group_id    = var.backup_group_id
        network_interface_id = ibm_compute_vm_instance.build.private_interface_id
      }
resolution: open
versions:
  - event: seen
    version: 1.11.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.11.0/ibm/resource_ibm_compute_vm_instance.go
    note: The report is older than this.
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/classicinfrastructure/resource_ibm_compute_vm_instance.go
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/519
evidence: source
notes: >-
  The thread is closed, and pull request 694, which would have fixed it, was closed without being merged. The
  workaround is derived from the schema.
signatures:
  - because: a change of security groups forces the server's replacement
    confidence: low
    when:
      change:
        has:
          path: [private_security_group_ids, public_security_group_ids]
          forces: true
          after: { not: { is: unknown } }
    matches: [replaced.txt, old-layout.txt]
    lookalikes: [resized.txt]
