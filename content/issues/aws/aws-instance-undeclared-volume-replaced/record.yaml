format: 1
id: aws-instance-undeclared-volume-replaced
title: EC2 instance with ebs_block_device is replaced because of a volume that it does not declare
provider: hashicorp/aws
resourceTypes: [aws_instance]
attributes: [ebs_block_device]
symptom: spurious-replacement
severity: destroys-data
defectClass: injected-members
summary: >-
  Once an instance has any `ebs_block_device` block, every other volume on it is planned for removal, and that
  replaces the instance. The extra volume usually comes from the AMI or from an `aws_volume_attachment`.
rootCause: >-
  The provider reads all attached volumes but the root into `ebs_block_device`, with no record of where each came
  from. With one block configured, Terraform takes the configured set as complete, and a change to the set forces
  replacement.
repro:
  steps:
    - Apply the configuration with an AMI that maps a data volume at a device other than `/dev/sdf`.
    - Plan again.
  expected: No changes.
  actual: The instance must be replaced to remove the AMI's volume.
  basis: reported
  validatedWith: 6.46.0
workarounds:
  - summary: >-
      Remove every `ebs_block_device` block, and import the volumes as `aws_ebs_volume` and `aws_volume_attachment`.
    risk: >-
      Without the imports, Terraform creates new, empty volumes. Existing attachments keep their
      `delete_on_termination` setting, so check it. Read the plan after the imports, because a volume whose zone,
      snapshot or encryption differs from its new resource is replaced.
  - summary: >-
      If the volume comes from the AMI, declare it in a block of its own, with the device name, snapshot and
      `delete_on_termination` that the plan shows.
    risk: >-
      Any value that differs from the volume still replaces the instance, and `delete_on_termination` is `true` if you
      leave it out. The blocks must follow the AMI whenever its mappings change.
resolution: open
versions:
  - event: seen
    version: 2.0.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/7796
  - event: seen
    version: 6.58.0
    evidence: source
    note: The set is still optional and computed.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/21806
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/7796
evidence: source
notes: >-
  The schema and the read of block devices were checked in 5.45.0. Removing a block
  on purpose gives the same plan, so this is only a hint. The release notes from 6.59.0 to 6.74.0 name no fix.
signatures:
  - because: an attached volume leaves `ebs_block_device`, and that forces replacement
    when:
      change:
        has: { path: ebs_block_device, action: remove, forces: true }
    confidence: low
    matches: [replaced.txt]
    lookalikes: [group-added.txt]
