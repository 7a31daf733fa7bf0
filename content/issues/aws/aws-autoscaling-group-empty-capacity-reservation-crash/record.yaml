format: 1
id: aws-autoscaling-group-empty-capacity-reservation-crash
title: Provider crashes on an Auto Scaling group with an empty capacity_reservation_target
provider: hashicorp/aws
resourceTypes: [aws_autoscaling_group]
attributes: [capacity_reservation_specification.capacity_reservation_target]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  A `capacity_reservation_target` block with no reservation ids or group ARNs crashes the provider during
  apply.
rootCause: An empty block reaches the provider as nil, and the code used it as a map.
repro:
  steps:
    - Apply the configuration.
  expected: The group is created.
  actual: The provider panics.
  basis: run
workarounds:
  - summary: Write the `capacity_reservation_target` block only when it has something to name.
    risk: None. The preference can be set without it.
resolution: fixed
versions:
  - event: seen
    version: 6.46.0
    evidence: report
    note: Reproduced with Terraform 1.15.5 against moto 5.1.22.
  - event: fixed
    version: 6.67.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/50084
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/50084
  pullRequest: 50084
evidence: changelog
notes: The block was added in 5.98.0. The fix is taken from the release notes and was not run.
signatures:
  - because: the provider panics on a nil block in a group's capacity reservation
    when:
      all:
        - error:
            type: '*'
            says: interface {} is nil, not map
        - frame:
            function: autoscaling.expandCapacityReservationSpecification
    confidence: high
    matches: [panic.txt]
    lookalikes: [other-panic.txt]
