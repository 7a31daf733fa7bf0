format: 1
id: azurerm-monitor-diagnostic-setting-destination-type
title: Diagnostic setting plans log_analytics_destination_type again after every apply
provider: hashicorp/azurerm
resourceTypes: [azurerm_monitor_diagnostic_setting]
attributes: [log_analytics_destination_type]
symptom: perpetual-diff
severity: noise
defectClass: never-read-back
summary: >-
  For many kinds of target, Key Vault among them, a configured `log_analytics_destination_type` is added again
  by every plan. Before 3.45.0 it could also happen with the argument left out. 3.40.0 to 3.44.x kept adding `AzureDiagnostics`,
  and earlier releases kept removing it where Azure had filled it in.
rootCause: >-
  Only some services offer a choice of tables. For the rest, Azure accepts the value and returns null, and the
  provider stores the null. 3.45.0 made the argument computed, which settles the case in which you leave it out
  but not the one in which you set it.
repro:
  steps:
    - Apply the configuration with a key vault as the target, then plan.
  expected: No changes.
  actual: An update in place adds `log_analytics_destination_type`.
  basis: derived
  validatedWith: 4.74.0
workarounds:
  - summary: Leave the argument out for the targets that show the diff.
    risk: >-
      Low, since Azure is not keeping the value for them. Keep it on targets with no diff, where it decides which
      tables get your logs.
    from: 3.45.0
resolution: open
versions:
  - event: seen
    version: 2.7.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/6676
  - event: seen
    version: 3.39.1
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/20019
  - event: seen
    version: 5.2.0
    evidence: source
    note: Azure's answer is still stored as it comes.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/8131
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/20019
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/6676
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/20140
evidence: source
notes: >-
  The schema was checked up to 5.2.0. Azure's behaviour is as described in the pull request that made the argument
  computed, and has changed at least once. The threads are closed.
signatures:
  - because: >-
      `log_analytics_destination_type` gains or loses the default, `AzureDiagnostics`, and nothing else about
      the destination changes
    confidence: high
    distinctive: true
    when:
      change:
        action: update
        has:
          all:
            - any:
                - path: log_analytics_destination_type
                  before: { is: empty }
                  after: AzureDiagnostics
                - path: log_analytics_destination_type
                  before: AzureDiagnostics
                  after: null
            - { none: [{ path: log_analytics_workspace_id, action: [add, remove] }] }
    matches: [removed.txt]
    lookalikes: [switched.txt]
  - because: the setting names a destination type, which Azure drops for many targets
    confidence: low
    when:
      any:
        - { config: { has: { path: log_analytics_destination_type } } }
        - state: { has: { path: log_analytics_destination_type, value: { is: empty } } }
        - { change: { has: { path: log_analytics_destination_type } } }
        - { error: { says: at least one type of Log or Metric must be enabled } }
    matches: [added.txt]
    lookalikes: [new-category.txt]
