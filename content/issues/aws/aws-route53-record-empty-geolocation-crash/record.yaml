format: 1
id: aws-route53-record-empty-geolocation-crash
title: Provider crashes on a record whose geolocation_routing_policy is empty
provider: hashicorp/aws
resourceTypes: [aws_route53_record]
attributes: [geolocation_routing_policy]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  A `geolocation_routing_policy` block with no values, as a module makes when all of them are null, crashes the provider
  during apply. Other resources that were being changed at that moment fail too.
rootCause: >-
  An empty block reaches the provider as nil, and the code that builds the record used it as a map without checking.
repro:
  steps:
  - Apply the configuration.
  expected: An error about the missing location, or a record without the policy.
  actual: The provider panics.
  basis: run
workarounds:
- summary: Give the block a location, or leave it out. For the default location, use `country = "*"`.
  risk: A record with `set_identifier` needs some routing policy.
resolution: fixed
versions:
- event: seen
  version: 4.67.0
  evidence: source
- event: seen
  version: 5.21.0
  evidence: report
  note: Reproduced with Terraform 1.15.5 against moto 5.1.22.
- event: seen
  version: 5.45.0
  evidence: source
- event: fixed
  version: 5.74.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/39944
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/39944
  pullRequest: 39944
evidence: source
notes: >-
  The unchecked conversion was read in 4.67.0 and 5.45.0, and the panic was run on 5.21.0. In 5.45.0 an empty
  `geoproximity_routing_policy` reaches the same kind of conversion in the same function. Later source checks both.
signatures:
- because: the provider panics on a nil block while it builds a Route 53 record
  when:
    all:
    - error:
        type: '*'
        says: interface {} is nil, not map
    - any:
      - frame:
          function: route53.expandResourceRecordSet
  confidence: high
  matches: [panic.txt]
  lookalikes: [other-panic.txt]
