format: 1
id: azurerm-subnet-delegation-actions
title: Delegated subnet plans a change to service_delegation actions on every run
provider: hashicorp/azurerm
resourceTypes: [azurerm_subnet]
attributes: [delegation.service_delegation.actions]
symptom: perpetual-diff
severity: noise
defectClass: server-default
summary: >-
  A subnet with a delegation shows `actions` being removed or added after every apply. It happens whether you
  leave the list out or give one that differs from Azure's own for that service.
rootCause: >-
  Azure decides the actions from the name of the delegated service, and its API marks them read-only. The provider
  offers them as an ordinary optional argument, so it plans to make them match your configuration, and Azure ignores
  the request.
repro:
  steps:
    - Apply the configuration, then plan.
  expected: No changes.
  actual: An update in place removes `Microsoft.Network/virtualNetworks/subnets/action`.
  basis: derived
  validatedWith: 4.74.0
workarounds:
  - summary: List exactly the actions that Azure reports, which are those that the plan keeps or removes.
    risk: >-
      None, since the list has no effect in Azure. It differs from service to service, so a shared module needs
      one for each.
    snippet: |
      service_delegation {
        name    = "<your service>"
        actions = ["<each old action in your plan>"]
      }
resolution: open
versions:
  - event: seen
    version: 1.41.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/5476
  - event: fixed
    version: 1.42.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/5484
    note: The list was made computed.
  - event: introduced
    version: 2.0.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/5975
  - event: seen
    version: 5.2.0
    evidence: source
    note: '`actions` is still optional and not computed.'
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/33481
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/5975
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/5476
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/19521
evidence: source
notes: >-
  The schema was checked from 2.9.0 to 5.2.0. The short-lived fix in 1.42.0 rests on the threads. The newest thread
  is open.
signatures:
  - because: >-
      the actions of a delegation change while its service stays the same, and Azure alone decides them
    confidence: high
    distinctive: true
    when:
      change:
        action: update
        has:
          path: delegation.service_delegation
          action: change
          has:
            all:
              - { path: actions, action: [add, remove, change] }
              - { none: [{ path: name, action: change }] }
    matches: [removed.txt]
    lookalikes: [delegated.txt, other-service.txt]
