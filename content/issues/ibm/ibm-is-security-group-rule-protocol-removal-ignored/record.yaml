format: 1
id: ibm-is-security-group-rule-protocol-removal-ignored
title: Removing a security group rule's tcp block leaves the rule as it was
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_security_group_rule]
attributes: [tcp, udp, icmp]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  Deleting the `tcp` block, to open a rule to all protocols, plans an update that succeeds. The rule keeps its
  protocol. From 2.1.0 the same edit plans no change at all.
rootCause: >-
  The API cannot change a rule's protocol, but the protocol blocks did not force replacement. After the fix they do.
  In 2.1.0 they stop doing so and become computed, so a block that is left out keeps its stored value.
repro:
  steps:
    - Apply the configuration with provider 1.0.0.
    - Delete the `tcp` block, and apply.
  expected: The rule is replaced by one for all protocols.
  actual: An update in place, after which the rule is still for TCP.
  basis: reported
workarounds:
  - summary: Add the rule that you want as a new resource, and then delete the old one.
    risk: Both rules are in force in between, so the group allows what either allows.
resolution: open
versions:
  - event: seen
    version: 0.22.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v0.22.0/ibm/resource_ibm_is_security_group_rule.go
  - event: fixed
    version: 0.23.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v0.23.0/ibm/resource_ibm_is_security_group_rule.go
    note: The line of releases for Terraform 0.11.
  - event: introduced
    version: 1.0.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.0.0/ibm/resource_ibm_is_security_group_rule.go
    note: The line for Terraform 0.12 began before the fix.
  - event: fixed
    version: 1.1.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.1.0/ibm/resource_ibm_is_security_group_rule.go
  - event: introduced
    version: 2.1.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/6695
    note: Deleting the block plans no change. Switching to another protocol's block is refused while planning.
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_security_group_rule.go
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/997
  duplicates:
    - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/765
evidence: source
notes: >-
  A maintainer names both fixed releases in the thread, and the schema of `tcp` bears that out. Issue 765 is an
  earlier report of the same edit. The return of the bug in 2.1.0 is derived from the source.
signatures:
  - because: a protocol block is removed in an update in place, which the API cannot do
    confidence: low
    when:
      change: { action: update, has: { path: [tcp, udp, icmp], after: { is: empty } } }
    matches: [in-place.txt, old-layout.txt]
    lookalikes: [replaced-after-fix.txt]
  - because: a security group rule is in the run and the plan finds nothing to do
    confidence: low
    when:
      all: [{ resource: {} }, { noChanges: true }]
    matches: [no-changes.txt]
    lookalikes: [replaced-after-fix.txt]
