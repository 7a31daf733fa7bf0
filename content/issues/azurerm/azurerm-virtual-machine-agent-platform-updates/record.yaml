format: 1
id: azurerm-virtual-machine-agent-platform-updates
title: Virtual machine plans vm_agent_platform_updates_enabled from true to false on every run
provider: hashicorp/azurerm
resourceTypes: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
attributes: [vm_agent_platform_updates_enabled]
symptom: perpetual-diff
severity: noise
defectClass: update-never-lands
summary: >-
  A virtual machine shows `vm_agent_platform_updates_enabled` going from true to false, and shows it again after
  each apply. You need never have set the argument. After the fix the diff remains only if the configuration,
  or a module, sets it to false.
rootCause: >-
  Azure made the field read-only and decides its value itself, while the provider defaulted it to false. 4.26.0
  drops the default, stops sending the field and deprecates the argument. In 5.0.0 it can no longer be set.
repro:
  steps:
    - Apply the configuration with provider 4.25.0.
    - Wait until Azure reports the field as true, and plan.
  expected: No changes.
  actual: An update in place sets the field to false, and it never takes.
  basis: derived
  validatedWith: 4.67.0
workarounds:
  - summary: Ignore changes to the field.
    risk: >-
      Nothing is lost, because Azure does not let you change it. Remove the rule once you are on 4.26.0 or later.
    snippet: |
      lifecycle {
        ignore_changes = [vm_agent_platform_updates_enabled]
      }
    before: 4.26.0
  - summary: Delete the argument, or pass null to the module that sets it.
    risk: None. The provider no longer sends it.
    from: 4.26.0
resolution: fixed
versions:
  - event: introduced
    version: 3.94.0
    evidence: source
    note: The argument arrives with a default of false.
  - event: seen
    version: 4.8.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/27484
  - event: fixed
    version: 4.26.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/29211
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/27484
  duplicates:
    - https://github.com/Azure/terraform-azurerm-avm-res-compute-virtualmachine/issues/118
  pullRequest: 29211
  commit: d33ae854987bb4901572adf60754d64e3a411afa
evidence: source
notes: >-
  Checked against the fix and the schemas of both resources. A module's user still reported the diff on 4.74.0,
  which fits a module that passes false.
signatures:
  - because: '`vm_agent_platform_updates_enabled`, which Azure alone controls, goes from true to false'
    confidence: high
    distinctive: true
    when:
      change:
        action: update
        has:
          path: vm_agent_platform_updates_enabled
          before: true
          after: { oneOf: [false, null] }
    matches: [diff.txt]
    lookalikes: [resized.txt]
  - because: '`vm_agent_platform_updates_enabled` changes, and Azure ignores what is sent for it'
    confidence: low
    when:
      any:
        - change: { has: { path: vm_agent_platform_updates_enabled, action: change } }
        - { drift: { has: { path: vm_agent_platform_updates_enabled } } }
    matches: [diff.txt]
    lookalikes: [resized.txt]
