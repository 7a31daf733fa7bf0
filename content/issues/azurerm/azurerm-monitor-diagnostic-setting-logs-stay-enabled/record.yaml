format: 1
id: azurerm-monitor-diagnostic-setting-logs-stay-enabled
title: Diagnostic logs stay on after the last enabled_log block is removed
provider: hashicorp/azurerm
resourceTypes: [azurerm_monitor_diagnostic_setting]
attributes: [enabled_log]
symptom: ignored-change
severity: silently-wrong
defectClass: removal-ignored
summary: >-
  You delete every `enabled_log` block and keep the metrics, but Azure goes on collecting the logs, and charging
  for them. On 3.x the plan reports no changes. On 4.x before 4.24.0 it shows the removal and the apply succeeds,
  and then the logs turn up again.
rootCause: >-
  There are two faults, one behind the other. On 3.x `enabled_log` is computed, so no blocks means "keep what
  is there". On 4.x the update then sent no list of logs, which Azure also reads as "keep what is there". The
  fix sends each existing log as disabled.
repro:
  steps:
    - Apply the configuration with provider 4.23.0.
    - Delete the `enabled_log` block, apply, and look at the setting in Azure.
  expected: Only metrics are collected.
  actual: The audit log is still enabled.
  basis: derived
  validatedWith: 4.67.0
workarounds:
  - summary: Recreate the setting once the blocks are gone.
    risk: Metrics are not exported while the setting is missing. Data already in the workspace stays.
    snippet: |
      terraform apply -replace='azurerm_monitor_diagnostic_setting.<name>'
    destructive: true
    before: 4.24.0
resolution: fixed
versions:
  - event: introduced
    version: 3.39.0
    evidence: source
    note: '`enabled_log` arrives, as a computed block.'
  - event: seen
    version: 3.72.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/23267
  - event: seen
    version: 4.14.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/28428
  - event: fixed
    version: 4.24.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/28485
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/23267
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/28428
  pullRequest: 28485
  commit: 61da5c1c6720c53ce2d5bb97a80b206c387e3532
  inferred: true
evidence: source
notes: >-
  Checked against the fix and the schema. The fix is matched to the threads by its subject, and the first was
  still open when read. The workaround is derived from the source.
signatures:
  - because: the configuration has metrics but no `enabled_log`, and the plan finds nothing to do
    confidence: medium
    when:
      all:
        - config:
            has:
              all:
                - { path: metric }
                - { none: [{ path: [enabled_log, log, dynamic] }] }
        - { noChanges: true }
    matches: [no-changes.txt]
    lookalikes: [added.txt]
  - because: a diagnostic setting shows no changes, or loses `enabled_log` blocks that Azure may keep
    confidence: low
    when:
      any:
        - { all: [{ resource: {} }, { noChanges: true }] }
        - { change: { has: { path: enabled_log, action: remove } } }
        - { drift: { has: { path: enabled_log } } }
        - { config: { has: { path: enabled_log } } }
    matches: [no-changes.txt, removed.txt]
    lookalikes: [added.txt]
