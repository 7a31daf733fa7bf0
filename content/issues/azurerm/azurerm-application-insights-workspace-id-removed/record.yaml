format: 1
id: azurerm-application-insights-workspace-id-removed
title: Application Insights plans to remove a workspace_id that Azure attached, and cannot
provider: hashicorp/azurerm
resourceTypes: [azurerm_application_insights]
attributes: [workspace_id]
symptom: apply-error
severity: blocks-apply
defectClass: server-default
summary: >-
  A component configured without `workspace_id` shows that argument going to null, and the apply fails, saying
  that it cannot be removed after it is set. On 3.12.0 to 3.48.x the same diff replaces the component and loses
  its telemetry.
rootCause: >-
  Microsoft has been moving classic components onto Log Analytics workspaces by itself, and the move cannot be
  undone. The argument was not computed, so the provider planned to undo it. 4.28.0 makes it computed.
repro:
  steps:
    - Apply the configuration with provider 4.27.0.
    - Once Azure has attached a workspace, apply again.
  expected: No changes.
  actual: The plan takes `workspace_id` to null, and the apply fails.
  basis: derived
  validatedWith: 4.67.0
workarounds:
  - summary: Set `workspace_id` to the id that the plan shows.
    risk: >-
      Low. Another workspace's id sends new telemetry there instead, and before 3.49.0 it replaces the component.
    snippet: |
      workspace_id = "<id in your plan>"
resolution: fixed
versions:
  - event: seen
    version: 2.97.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/15576
  - event: fixed
    version: 4.28.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/29396
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/15576
  pullRequest: 29396
  commit: 3ca7f54ff1b1e696a493355d5bda906c3b42a552
  inferred: true
evidence: source
notes: >-
  The schema and the error's wording were checked from 2.90.0. The thread is about a workspace attached outside
  Terraform, and was closed long before the fix.
signatures:
  - because: '`workspace_id` goes from a workspace to null'
    confidence: high
    when:
      any:
        - change:
            action: update
            has: { path: workspace_id, before: { is: set }, after: null }
        - change:
            has: { path: workspace_id, before: { is: set }, after: null, forces: true }
    matches: [removed.txt]
    lookalikes: [repointed.txt]
  - because: the error says that `workspace_id` cannot be removed
    confidence: high
    distinctive: true
    when:
      error: { says: '`workspace_id` can*not be removed after set' }
    matches: [error.txt]
    lookalikes: [repointed.txt]
