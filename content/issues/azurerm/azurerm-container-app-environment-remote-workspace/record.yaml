format: 1
id: azurerm-container-app-environment-remote-workspace
title: >-
  Container Apps environment fails or crashes when its Log Analytics workspace is in another subscription
provider: hashicorp/azurerm
resourceTypes: [azurerm_container_app_environment]
attributes: [log_analytics_workspace_id]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  If the environment's own subscription has no workspace, the create and every refresh fail: with "could not resolve
  Log Analytics Workspace ID" until 4.26.0, and with a crash from 4.27.0. If it has some other workspace,
  every plan changes `log_analytics_workspace_id` from an id whose names are empty.
rootCause: >-
  Azure reports only the workspace's customer id, and the provider looks for it among the workspaces of
  its own subscription. An empty list was an error, and a list without a match gave a blank id. 4.27.0
  tried to fall back on the configuration, which is null during a refresh.
repro:
  steps:
    - >-
      Apply the configuration with provider 4.16.0, in a subscription with no workspace, naming a workspace
      in another.
    - Upgrade to 4.32.0, and plan.
  expected: No changes.
  actual: The provider panics while it reads the environment.
  basis: reported
  validatedWith: 4.59.0
workarounds:
  - summary: Stay on 4.16.0, which keeps the id from state.
    risk: That release has no `logs_destination`.
    from: 4.17.0
  - summary: Create any workspace in the environment's subscription, outside this configuration.
    risk: >-
      This ends the error and the crash, but every plan then shows an update in place to `log_analytics_workspace_id`.
resolution: fixed
versions:
  - event: introduced
    version: 4.17.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/26047
  - event: fixed
    version: 4.38.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/29829
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/29446
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/28719
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/29816
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/29437
  pullRequest: 29829
  commit: 621a77fc88ead668471892e0bf6c6ba1e9394a46
  inferred: true
evidence: source
notes: >-
  The read and its lookup were checked in each of their three forms. From 4.38.0 to 5.2.0, a subscription
  with no workspace at all no longer fails, but by the source the id is still read as empty there. The
  stack in the example is derived from the source.
signatures:
  - because: the provider could not find the environment's workspace in its own subscription
    confidence: high
    distinctive: true
    when:
      error: { says: could not resolve Log Analytics Workspace ID }
    matches: [error.txt]
    lookalikes: [moved.txt]
  - because: the provider crashed on a null configuration while it read the environment
    confidence: high
    distinctive: true
    when:
      all:
        - { frame: { function: ContainerAppEnvironmentResource.Read } }
        - { frame: { function: cty.Value.AsValueMap } }
    matches: [panic.txt]
    lookalikes: [moved.txt]
  - because: the provider crashed while it read the environment
    confidence: medium
    when:
      frame: { function: ContainerAppEnvironmentResource.Read }
    matches: [panic.txt]
    lookalikes: [moved.txt]
  - because: the workspace id in state has empty names
    confidence: high
    distinctive: true
    when:
      change: { has: { path: log_analytics_workspace_id, before: { like: /subscriptions//resourceGroups//* } } }
    matches: [blank-id.txt]
    lookalikes: [moved.txt]
