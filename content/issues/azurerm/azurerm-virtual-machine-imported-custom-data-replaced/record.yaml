format: 1
id: azurerm-virtual-machine-imported-custom-data-replaced
title: Imported virtual machine is replaced because of custom_data
provider: hashicorp/azurerm
resourceTypes: [azurerm_linux_virtual_machine, azurerm_windows_virtual_machine]
attributes: [custom_data]
symptom: import-diff
severity: destroys-data
defectClass: never-read-back
summary: >-
  After you import a machine, or move it over from `azurerm_virtual_machine`, the plan replaces it and
  its OS disk if the configuration has `custom_data`. It does so even if the data is what the machine
  was built with.
rootCause: >-
  The provider never reads `custom_data` from Azure, so an import leaves it empty. The argument forces
  a new resource. The importer makes an exception for `admin_password`, which has the same problem, but
  not for this.
repro:
  steps:
    - Create a machine with custom data outside Terraform.
    - Import it into the configuration, and plan.
  expected: No changes.
  actual: The machine must be replaced, because `custom_data` is added.
  basis: reported
  validatedWith: 4.59.0
workarounds:
  - summary: Ignore `custom_data`.
    risk: A later edit to the data no longer rebuilds the machine; use `-replace` for that.
    snippet: |
      lifecycle {
        ignore_changes = [custom_data]
      }
resolution: open
versions:
  - event: seen
    version: 3.0.0
    evidence: source
  - event: seen
    version: 5.2.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/7234
evidence: source
notes: >-
  Neither resource sets the argument on any release from 3.0.0 to 5.2.0. The thread is closed, and the
  behaviour is unchanged. Adding `custom_data` to a machine that had none gives the same line, and does
  need a new machine.
signatures:
  - because: a machine that is being imported is replaced to add `custom_data`
    confidence: high
    when:
      change: { imported: true, has: { path: custom_data, action: add, forces: true } }
    matches: [imported.txt]
    lookalikes: [edited.txt]
  - because: '`custom_data` is added and forces replacement, as it is after an import'
    confidence: low
    when:
      change: { has: { path: custom_data, action: add, forces: true } }
    matches: [after-import.txt]
    lookalikes: [edited.txt]
