format: 1
id: aws-instance-empty-capacity-reservation-crash
title: Provider crashes on an instance with an empty capacity_reservation_target
provider: hashicorp/aws
resourceTypes: [aws_instance]
attributes: [capacity_reservation_specification.capacity_reservation_target]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  A `capacity_reservation_target` block whose arguments are all null or left out crashes the provider when the
  instance is created.
rootCause: An empty block reaches the provider as nil, and the code used it as a map without checking.
repro:
  steps:
    - Apply the configuration.
  expected: The instance is created.
  actual: The provider panics.
  basis: run
workarounds:
  - summary: Write the `capacity_reservation_specification` block only when you have a reservation to name.
    risk: None for a new instance, which then uses any open reservation that fits.
resolution: fixed
versions:
  - event: introduced
    version: 4.6.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-aws/pull/23365
  - event: fixed
    version: 6.15.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/44459
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/44459
  pullRequest: 44459
evidence: source
notes: >-
  The check for nil is in the source up to the change that 4.6.0 brought, and is missing in 4.6.0, 4.14.0 and 5.45.0.
  The release of the fix is from the release notes.
signatures:
  - because: the provider panics on a nil block in an instance's capacity reservation
    when:
      all:
        - error:
            type: '*'
            says: interface {} is nil, not map
        - frame:
            function: ec2.expandCapacityReservationSpecification
    confidence: high
    matches: [panic.txt]
    lookalikes: [other-panic.txt]
