format: 1
id: aws-security-group-last-rule-removal-ignored
title: Deleting a security group's last ingress or egress block leaves the rule open
provider: hashicorp/aws
resourceTypes: [aws_security_group, aws_default_security_group]
attributes: [ingress, egress]
symptom: ignored-change
severity: silently-wrong
defectClass: removal-ignored
summary: >-
  When you delete the last `ingress` block, or a `dynamic` block's list becomes empty, the plan says "No changes"
  and the port stays open. The same goes for `egress`. Removing one block of several works.
rootCause: >-
  Rules can also be managed by separate resources, so a group with no blocks must not delete them. The provider
  therefore reads "no blocks" as "leave the rules alone", and cannot tell that from a removal.
repro:
  steps:
    - Apply the configuration.
    - Delete the `ingress` block, and plan.
  expected: The rule is revoked.
  actual: No changes.
  basis: run
  validatedWith: 6.46.0
workarounds:
  - summary: Set `ingress`, or `egress`, to an empty list.
    risk: >-
      It revokes every rule of the group in that direction, including those made by separate rule resources or by hand.
    destructive: true
    snippet: |
      ingress = []
  - summary: Manage each rule as an `aws_vpc_security_group_ingress_rule`, so that deleting it revokes it.
    risk: >-
      Import the existing rules, or creating them fails as a duplicate. Do not mix them with inline blocks.
    from: 4.56.0
resolution: by-design
versions:
  - event: seen
    version: 1.15.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/4399
  - event: seen
    version: 5.93.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/42107
  - event: seen
    version: 5.100.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/44374
  - event: seen
    version: 6.58.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/4399
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/1555
    - https://github.com/hashicorp/terraform-provider-aws/issues/20046
    - https://github.com/hashicorp/terraform-provider-aws/issues/17569
    - https://github.com/hashicorp/terraform-provider-aws/issues/42107
    - https://github.com/hashicorp/terraform-provider-aws/issues/44374
evidence: source
notes: >-
  In 6.58.0 both types share a rule schema that accepts the list form, which exists for this purpose. A plan cannot
  show the bug, so a match is a hint. The release notes from 6.59.0 to 6.74.0 name no fix.
signatures:
  - because: nothing is planned for a security group, and removing its last rule would not show
    when:
      all: [{ resource: {} }, { noChanges: true }]
    confidence: low
    matches: [no-changes.txt]
    lookalikes: [renamed.txt]
