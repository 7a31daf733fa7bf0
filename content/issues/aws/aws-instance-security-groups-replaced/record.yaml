format: 1
id: aws-instance-security-groups-replaced
title: EC2 instance is replaced on every apply when security_groups holds group ids
provider: hashicorp/aws
resourceTypes: [aws_instance, aws_spot_instance_request]
attributes: [security_groups]
symptom: spurious-replacement
severity: destroys-data
defectClass: never-read-back
summary: >-
  An instance with `sg-` ids in `security_groups` is created correctly, and every later plan replaces it to add the
  same ids again. Its root volume goes with it.
rootCause: >-
  `security_groups` dates from EC2-Classic and takes group names. The provider accepts ids when it creates the
  instance, but reads the groups back into `vpc_security_group_ids`. It leaves `security_groups` empty, or in a
  default VPC fills it with names, and any difference there forces a new instance.
repro:
  steps:
    - Apply the configuration with a subnet outside the default VPC.
    - Plan again.
  expected: No changes.
  actual: The instance must be replaced, because `security_groups` gains the id.
  basis: run
  validatedWith: 6.46.0
workarounds:
  - summary: Rename the argument to `vpc_security_group_ids`.
    risk: >-
      None if the list is the same, since state already holds the ids there. Later changes of the list are made in
      place on an `aws_instance`, but replace an `aws_spot_instance_request` and its instance.
    snippet: |
      vpc_security_group_ids = ["<the ids that you have in security_groups>"]
resolution: by-design
versions:
  - event: seen
    version: 2.18.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/9295
  - event: seen
    version: 4.3.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/23693
  - event: seen
    version: 6.58.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/23693
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/9295
    - https://github.com/hashicorp/terraform-provider-aws/issues/24393
evidence: source
notes: >-
  Maintainers have treated this as use of the wrong argument since 2015. The schema and the read were checked in
  6.58.0. Spot requests are listed because they share the instance's schema. The release notes from 6.59.0 to 6.74.0
  name no fix.
signatures:
  - because: a group id is added to `security_groups`, which takes names, and forces replacement
    when:
      change:
        has: { path: security_groups, after: { like: "sg-*" }, forces: true }
    confidence: high
    matches: [replaced.txt]
    lookalikes: [group-added.txt]
  - because: the configuration puts a group id in `security_groups`
    when:
      config:
        has: { path: security_groups, value: { like: "sg-*" } }
    confidence: medium
    matches: [configured.txt]
    lookalikes: [group-added.txt]
  - because: "`security_groups` forces replacement, or is configured on an instance that is replaced"
    when:
      any:
        - change: { has: { path: security_groups, forces: true } }
        - all: [{ config: { has: { path: security_groups } } }, { change: { action: replace } }]
    confidence: low
    matches: [replaced.txt]
    lookalikes: [group-added.txt]
  - because: an instance is replaced, and the paste does not show what forces it
    when:
      change: { action: replace, has: { none: [{ forces: true }] } }
    confidence: low
    matches: [cut-short.txt]
    lookalikes: [group-added.txt]
