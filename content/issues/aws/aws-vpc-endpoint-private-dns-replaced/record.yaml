format: 1
id: aws-vpc-endpoint-private-dns-replaced
title: Interface endpoint is replaced when private_dns_enabled changes
provider: hashicorp/aws
resourceTypes: [aws_vpc_endpoint]
attributes: [private_dns_enabled]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  From 6.28.0, turning private DNS on or off replaces an interface endpoint, which earlier releases changed in place.
  Connections through it break, and it comes back with a new id, so policies that name it stop matching.
rootCause: >-
  6.28.0 made the argument force replacement for every type of endpoint, although EC2 can change it on an interface endpoint.
repro:
  steps:
  - Apply the configuration.
  - Set `private_dns_enabled` to `true`, and plan.
  expected: The endpoint is updated in place.
  actual: The endpoint must be replaced.
  basis: run
workarounds:
- summary: Make the change with `aws ec2 modify-vpc-endpoint` first, so that the plan finds nothing to change.
  risk: The change is made outside Terraform, and must match the configuration.
- summary: Make the change with 6.27.0.
  risk: State that a later release wrote may not open in an earlier one.
  from: 6.28.0
resolution: fixed
versions:
- event: introduced
  version: 6.28.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/45679
- event: fixed
  version: 6.36.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/46800
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/46776
  pullRequest: 46800
evidence: thread
notes: >-
  The cause is from the fixing pull request and the plan from the report. The release notes name both changes. Other types
  of endpoint are still replaced after the fix, and a plan hides the type, so the signature is not certain.
signatures:
- because: '`private_dns_enabled` forces replacement'
  when:
    change:
      has:
        all:
        - { path: private_dns_enabled, forces: true }
        - none:
          - { path: [vpc_endpoint_type, service_name], forces: true }
  confidence: medium
  matches: [replaced.txt]
  lookalikes: [new-type.txt]
