format: 1
id: azurerm-monitor-diagnostic-setting-disabled-categories
title: Diagnostic setting plans to remove disabled metric or log categories on every run
provider: hashicorp/azurerm
resourceTypes: [azurerm_monitor_diagnostic_setting]
attributes: [metric, log]
symptom: perpetual-diff
severity: noise
defectClass: injected-members
summary: >-
  Each plan removes `metric` blocks, or on older releases `log` blocks, that have `enabled = false` and that you
  never wrote. The blocks you did write may be shown as removed and added again beside them.
rootCause: >-
  Azure answers with every category that the target supports, and marks those you did not ask for as disabled.
  The provider stored them all. `enabled_log` and `enabled_metric` store only what is on, and 5.0.0 removes the
  last of the old blocks.
repro:
  steps:
    - Apply the configuration with provider 3.42.0 and a key vault as the target, then plan.
  expected: No changes.
  actual: An update in place removes a disabled `AllMetrics` block.
  basis: derived
  validatedWith: 3.42.0
workarounds:
  - summary: Use `enabled_log` and `enabled_metric` in place of `log` and `metric`.
    risk: Low. List only the categories that are on.
    snippet: |
      enabled_metric {
        category = "<category>"
      }
    from: 4.31.0
  - summary: Write a block for each category that the plan removes, with `enabled = false`.
    risk: Low, but the diff returns whenever Azure adds a category.
    snippet: |
      metric {
        category = "<category>"
        enabled  = false
      }
    before: 5.0.0
resolution: fixed
versions:
  - event: seen
    version: 2.93.1
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/10388
  - event: seen
    version: 4.81.0
    evidence: source
    note: From 4.31.0 only for configurations that still have a `metric` block.
  - event: fixed
    version: 5.0.0
    evidence: source
    note: The `metric` block is gone.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/10388
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/5673
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/13915
  inferred: true
evidence: source
notes: >-
  The code that reads metrics was checked in 4.81.0 and 5.2.0. The first thread was still open when read, and
  nothing upstream names 5.0.0 as its fix.
signatures:
  - because: a category that is already disabled is removed, and none is switched on in its place
    confidence: high
    when:
      change:
        action: update
        has:
          all:
            - path: [metric, log]
              action: remove
              has: { path: enabled, before: false }
            - none:
                - { path: [metric, log, enabled_metric, enabled_log], action: add }
    matches: [removed.txt]
    lookalikes: [dropped.txt, switched-on.txt]
  - because: a category that is already disabled is removed, among other changes
    confidence: low
    when:
      change:
        action: update
        has:
          path: [metric, log]
          action: remove
          has: { path: enabled, before: false }
    matches: [removed.txt]
    lookalikes: [dropped.txt]
