format: 1
id: azurerm-web-app-swift-connection-undone
title: Web or function app drops the network integration that a swift connection made
provider: hashicorp/azurerm
resourceTypes:
  - azurerm_linux_web_app
  - azurerm_windows_web_app
  - azurerm_linux_function_app
  - azurerm_windows_function_app
  - azurerm_linux_web_app_slot
  - azurerm_windows_web_app_slot
  - azurerm_linux_function_app_slot
  - azurerm_windows_function_app_slot
attributes: [virtual_network_subnet_id]
symptom: perpetual-diff
severity: silently-wrong
defectClass: server-default
summary: >-
  If an app joins a subnet through `azurerm_app_service_virtual_network_swift_connection`, the next plan takes
  the app's own `virtual_network_subnet_id` to null. Applying that cuts the app off from the network, and the
  run after it connects it again. On 3.12.0 to 3.15.x a Linux web app or its slot is replaced instead.
rootCause: >-
  The app resources gained an argument for the same setting that the connection resource manages. It is read from
  Azure and is not computed, so an app that leaves it out undoes the connection.
repro:
  steps:
    - Apply the configuration, then plan.
  expected: No changes.
  actual: An update in place takes `virtual_network_subnet_id` to null.
  basis: derived
  validatedWith: 4.74.0
workarounds:
  - summary: Set the subnet on the app, and take the connection out of state without destroying it.
    risk: >-
      Simply deleting the connection resource disconnects the app; users report outages of up to half an hour
      that way. The `removed` block needs Terraform 1.7 or later. Copy the id exactly as the plan shows it,
      because before 3.16.0 any difference, even in case, replaces the app.
    snippet: |
      # in the app
      virtual_network_subnet_id = "<subnet id in your plan>"

      removed {
        from = azurerm_app_service_virtual_network_swift_connection.web

        lifecycle {
          destroy = false
        }
      }
  - summary: Keep the connection resource and ignore the argument on the app, as the documentation advises.
    risk: Low. The subnet can then be changed only through the connection.
    snippet: |
      lifecycle {
        ignore_changes = [virtual_network_subnet_id]
      }
resolution: open
versions:
  - event: introduced
    version: 3.12.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/17354
    note: For Linux web apps and their slots. The other types gain the argument, and the fault, in 3.16.0.
  - event: seen
    version: 3.13.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/17559
  - event: seen
    version: 5.2.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/17930
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/18225
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/17559
evidence: source
notes: >-
  The argument was checked in each listed type on every release up to 5.2.0. Removing the
  argument on purpose gives the same plan, but only once.
signatures:
  - because: >-
      the app's `virtual_network_subnet_id` goes to null, as it does when a separate connection made the link
    confidence: medium
    when:
      any:
        - change:
            action: update
            has: { path: virtual_network_subnet_id, before: { is: set }, after: null }
        - change:
            has:
              path: virtual_network_subnet_id
              before: { is: set }
              after: null
              forces: true
    matches: [removed.txt]
    lookalikes: [moved.txt]
