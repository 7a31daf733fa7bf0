format: 1
id: azurerm-container-app-environment-infrastructure-group-replaced
title: Container Apps environment is replaced on every run over infrastructure_resource_group_name
provider: hashicorp/azurerm
resourceTypes: [azurerm_container_app_environment]
attributes: [infrastructure_resource_group_name]
symptom: spurious-replacement
severity: destroys-data
defectClass: server-default
summary: >-
  An environment in your own subnet, with only a Consumption workload profile and no `infrastructure_resource_group_name`,
  is planned for replacement after every apply. The apps in it go with it, and it comes back with a new domain
  and address.
rootCause: >-
  Azure makes up a name for the managed resource group. The argument forces a new resource, and the provider hid
  the made-up name only if some workload profile was not Consumption. The fix hides it whenever there is any profile.
repro:
  steps:
    - Apply the configuration with provider 4.67.0, then plan.
  expected: No changes.
  actual: The environment must be replaced, with `infrastructure_resource_group_name` going to null.
  basis: derived
  validatedWith: 4.67.0
workarounds:
  - summary: >-
      Set the argument to the name that the plan shows. The provider accepts it only beside a `workload_profile`
      block.
    risk: >-
      The name must be copied exactly, since any other replaces the environment. So does adding a `workload_profile`
      block when state holds none; in that case list the argument in `ignore_changes` instead.
    snippet: |
      infrastructure_resource_group_name = "<name in your plan>"
resolution: fixed
versions:
  - event: introduced
    version: 3.116.0
    evidence: source
    note: Earlier releases computed the name, or hid any change to it.
  - event: seen
    version: 4.17.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/28727
  - event: fixed
    version: 4.71.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/27502
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/27481
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/28727
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/31839
  pullRequest: 27502
  commit: 9fdca09a9fba6522b01f5fafd57adc9e54d860de
evidence: source
notes: >-
  4.71.0 is the first release that holds the fixing commit, though its changelog is silent and the threads were
  still open when read. The fix depends on there being a workload profile; an environment configured with none
  was not checked.
signatures:
  - because: '`infrastructure_resource_group_name` goes from a name to null and forces replacement'
    confidence: high
    distinctive: true
    when:
      change:
        has:
          path: infrastructure_resource_group_name
          before: { is: set }
          after: null
          forces: true
    matches: [replaced.txt]
    lookalikes: [renamed.txt]
  - because: the environment is replaced, and the paste does not show another reason
    confidence: low
    when:
      change: { action: replace, has: { none: [{ forces: true }] } }
    matches: [cut.txt]
    lookalikes: [renamed.txt]
