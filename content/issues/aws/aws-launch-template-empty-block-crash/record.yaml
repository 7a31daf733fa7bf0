format: 1
id: aws-launch-template-empty-block-crash
title: Provider crashes on a launch template with an empty spot_options or ebs block
provider: hashicorp/aws
resourceTypes: [aws_launch_template]
attributes: [instance_market_options.spot_options, block_device_mappings.ebs]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  A nested block with no values, such as `spot_options {}` or `ebs {}`, crashes the provider during apply. A block whose
  only argument is `max_price = ""` counts as empty. It often shows on a template that exists, where the plan adds the
  empty block.
rootCause: An empty block reaches the provider as nil, and the code used it as a map without checking.
repro:
  steps:
  - Apply the configuration.
  - Apply again. The plan adds `spot_options {}`.
  expected: No changes.
  actual: The provider panics.
  basis: derived
  validatedWith: 4.67.0
workarounds:
- summary: Leave out the empty block.
  risk: None. `market_type = "spot"` works without `spot_options`.
resolution: fixed
versions:
- event: introduced
  version: 4.6.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/23365
- event: fixed
  version: 4.63.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/30539
  note: >-
    This stops only the crash. A plan that adds the empty block goes on adding it, and each apply makes a new template
    version, so leave the block out all the same.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/24009
  duplicates:
  - https://github.com/hashicorp/terraform-provider-aws/issues/27819
  - https://github.com/hashicorp/terraform-provider-aws/issues/29374
  pullRequest: 30539
  commit: fb6155902526b6068ef92cc2ac2108869239e606
evidence: source
notes: >-
  The unchecked conversion came with the rewrite in 4.6.0, and is still in 4.62.0. Two of the three reports are of an
  update; whether a first apply crashes too was not checked. The fix covers other blocks as well.
signatures:
- because: the provider panics on a nil block in a launch template
  when:
    all:
    - error:
        type: '*'
        says: interface {} is nil, not map
    - any:
      - frame:
          function: ec2.expandLaunchTemplateInstanceMarketOptionsRequest
      - frame:
          function: ec2.expandLaunchTemplateBlockDeviceMappingRequest
      - frame:
          function: ec2.expandLaunchTemplateCapacityReservationSpecificationRequest
  confidence: high
  matches: [panic.txt]
  lookalikes: [other-panic.txt]
