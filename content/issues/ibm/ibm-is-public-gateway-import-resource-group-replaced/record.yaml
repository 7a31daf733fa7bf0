format: 1
id: ibm-is-public-gateway-import-resource-group-replaced
title: An imported public gateway, subnet or ACL is replaced over its resource_group
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_public_gateway, ibm_is_subnet, ibm_is_network_acl]
attributes: [resource_group]
symptom: import-diff
severity: destroys-data
defectClass: null
summary: >-
  After an import, a configuration that sets `resource_group` is reported to replace the public gateway, subnet or
  network ACL. The VPC itself is not affected.
rootCause: null
repro:
  steps:
    - Import an existing public gateway into the configuration.
    - Plan.
  expected: No changes.
  actual: The gateway must be replaced, with `resource_group` as the reason.
  basis: reported
workarounds:
  - summary: >-
      Compare both sides of the `resource_group` line in the plan. If the resource really is in another group,
      configure that group's id. If the left side is empty, leave the argument out.
    risk: Without the argument, a later replacement is created in the account's default group.
resolution: open
versions: []
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1644
evidence: thread
notes: >-
  The report is from July 2020, when 1.8.1 was current, and its version and forcing line were not seen. The thread is
  closed and no fix was found. In 1.8.1 the group is stored for generation 2 resources, but not for a generation 1
  public gateway, which may be the cause. The workaround is derived.
signatures:
  - because: "`resource_group` has no stored value, and gaining one forces replacement"
    confidence: high
    when:
      change:
        has:
          path: resource_group
          before: { is: empty }
          after: { is: set }
          forces: true
    matches: [imported.txt]
    lookalikes: [regrouped.txt, renamed.txt]
  - because: "`resource_group` forces replacement, or a public gateway is replaced"
    confidence: low
    when:
      any:
        - { change: { has: { path: resource_group, forces: true } } }
        - { change: { type: ibm_is_public_gateway, action: replace } }
    matches: [imported.txt]
    lookalikes: [renamed.txt]
