format: 1
id: azurerm-kubernetes-cluster-drain-timeout-replaced
title: AKS cluster or node pool is replaced because drain_timeout_in_minutes goes to null
provider: hashicorp/azurerm
resourceTypes: [azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_node_pool]
attributes:
  - default_node_pool.upgrade_settings.drain_timeout_in_minutes
  - upgrade_settings.drain_timeout_in_minutes
  - default_node_pool.upgrade_settings.undrainable_node_behavior
  - upgrade_settings.undrainable_node_behavior
symptom: spurious-replacement
severity: destroys-data
defectClass: server-default
summary: >-
  If Azure holds a drain timeout that your configuration does not mention, the plan replaces the node pool, or
  the whole cluster when it is the default pool. One report followed an upgrade with the Azure CLI. From 4.53.0,
  `undrainable_node_behavior` does the same.
rootCause: >-
  The provider forces a new resource whenever the timeout goes from a number to zero, as its way of unsetting
  it. The argument is read from Azure and is not computed, so a timeout set by another tool looks the same as
  one that you deleted.
repro:
  steps:
    - Apply the configuration.
    - Give the `system` pool a drain timeout of 30 minutes outside Terraform, and plan.
  expected: No changes, or an update in place.
  actual: The cluster must be replaced, with `drain_timeout_in_minutes` going from 30 to null.
  basis: derived
  validatedWith: 4.74.0
workarounds:
  - summary: >-
      Set the argument to the value on the left of the arrow. Do the same for `undrainable_node_behavior` if the
      plan marks it.
    risk: >-
      Low, but the line must stay, since deleting it brings the replacement back. The block also needs `max_surge`,
      or in an extra pool from 4.53.0 `max_unavailable` instead. Spot pools refuse both: before 4.53.0 the thread
      suggests `max_surge = ""` for them, and from 4.65.0 you leave both out.
    snippet: |
      upgrade_settings {
        max_surge                = "<your surge>"
        drain_timeout_in_minutes = "<old value in your plan>"
      }
  - summary: For a spot pool, ignore the block, since these releases accept it only with a setting that spot pools refuse.
    risk: Later edits to the block are ignored too.
    snippet: |
      lifecycle {
        ignore_changes = [upgrade_settings]
      }
    from: 4.53.0
    before: 4.65.0
resolution: open
versions:
  - event: introduced
    version: 3.106.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/26137
  - event: seen
    version: 4.0.1
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/26568
  - event: seen
    version: 5.2.0
    evidence: source
    note: Both resources still have the rule.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/26568
evidence: source
notes: >-
  The replacement rule was checked in both resources on every release from 3.106.0 to 5.2.0. Which Azure operations
  store a timeout unasked is not known.
signatures:
  - because: the drain timeout or undrainable node behaviour goes to nothing and forces replacement
    confidence: high
    distinctive: true
    when:
      change:
        has:
          path: ['**.drain_timeout_in_minutes', '**.undrainable_node_behavior']
          before: { not: { oneOf: [0, null] } }
          after: { oneOf: [0, null] }
          forces: true
    matches: [replaced.txt]
    lookalikes: [shortened.txt]
