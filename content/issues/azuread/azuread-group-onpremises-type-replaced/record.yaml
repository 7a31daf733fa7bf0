format: 1
id: azuread-group-onpremises-type-replaced
title: On 2.37.1, a group is replaced because onpremises_group_type goes to null
provider: hashicorp/azuread
resourceTypes: [azuread_group]
attributes: [onpremises_group_type]
symptom: spurious-replacement
severity: destroys-data
defectClass: server-default
summary: >-
  After the upgrade to 2.37.1, groups that have an on-premises type in Entra ID but none in the configuration
  are replaced. The new group has another object id, so role assignments and memberships made elsewhere
  are lost.
rootCause: >-
  2.37.0 gave the argument a default and sent it for every group that it created. 2.37.1 removed the default
  and forced a new group whenever the value was unset. 2.37.2 makes the argument computed and drops the
  rule.
repro:
  steps:
    - Apply the configuration with provider 2.37.0.
    - Upgrade to 2.37.1, and plan.
  expected: No changes.
  actual: The group must be replaced.
  basis: derived
  validatedWith: 2.43.0
workarounds:
  - summary: Ignore the argument.
    risk: Low, unless you use group writeback and want to change its type.
    snippet: |
      lifecycle {
        ignore_changes = [onpremises_group_type]
      }
resolution: fixed
versions:
  - event: introduced
    version: 2.37.1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azuread/pull/1070
  - event: fixed
    version: 2.37.2
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azuread/pull/1076
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azuread/pull/1076
  pullRequest: 1076
  commit: 9246ef898d295a90e56169d0ccbd58fd11991dea
evidence: source
notes: The schema, the create and the rule were read on all three releases.
signatures:
  - because: '`onpremises_group_type` goes to null and forces replacement'
    confidence: high
    distinctive: true
    when:
      change: { has: { path: onpremises_group_type, before: { is: set }, after: null, forces: true } }
    matches: [replaced.txt]
    lookalikes: [retyped.txt]
