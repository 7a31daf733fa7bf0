format: 1
id: azurerm-kubernetes-cluster-max-surge-removed
title: AKS node pool plans to remove upgrade_settings with max_surge 10% on every run
provider: hashicorp/azurerm
resourceTypes: [azurerm_kubernetes_cluster, azurerm_kubernetes_cluster_node_pool]
attributes:
  - default_node_pool.upgrade_settings
  - default_node_pool.upgrade_settings.max_surge
  - upgrade_settings
  - upgrade_settings.max_surge
symptom: perpetual-diff
severity: noise
defectClass: server-default
summary: >-
  A cluster or node pool with no `upgrade_settings` block shows an in-place update after every apply, removing
  a block that holds `max_surge = "10%"`. Reports start with Kubernetes 1.28. While the cluster has a pending
  update, data sources that depend on it are not read until apply.
rootCause: >-
  AKS gives a pool a surge of 10% when the request names none. The provider reads that into `upgrade_settings`,
  which is optional but not computed, so Terraform plans to take it out again. AKS then goes on reporting its
  default.
repro:
  steps:
    - Apply the configuration, then plan.
  expected: No changes.
  actual: The cluster is updated in place to remove `upgrade_settings` from its default node pool.
  basis: derived
  validatedWith: 4.74.0
workarounds:
  - summary: >-
      Declare the block with every value that the plan removes, in the default pool and in each extra pool.
    risk: >-
      Low if the block is copied whole, since it states what AKS already does. Leaving out a `drain_timeout_in_minutes`
      other than 0 (from 3.106.0) or an `undrainable_node_behavior` (from 4.53.0) replaces the pool, or the whole
      cluster if it is the default pool. Spot pools refuse a surge, so leave them out.
    snippet: |
      upgrade_settings {
        max_surge = "<old value in your plan>"
        # Also copy drain_timeout_in_minutes and undrainable_node_behavior if your plan shows them.
      }
resolution: open
versions:
  - event: seen
    version: 3.82.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/24020
  - event: seen
    version: 5.2.0
    evidence: source
    note: The block is still optional and not computed.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/24020
  duplicates:
    - https://github.com/Azure/terraform-azurerm-aks/issues/522
evidence: source
notes: >-
  The schema was checked from 3.0.0 to 5.2.0. The default comes from AKS, so the Kubernetes version matters more
  than the provider's. The lines of the example plans are derived from the schema.
signatures:
  - because: the plan removes a `max_surge` of 10%, which is the default that AKS fills in
    confidence: high
    distinctive: true
    when:
      change:
        action: update
        has:
          path: [default_node_pool.upgrade_settings.max_surge, upgrade_settings.max_surge]
          before: 10%
          after: { is: empty }
    matches: [removed.txt, pool.txt]
    lookalikes: [raised.txt]
  - because: a `max_surge` is removed, and AKS may have set it
    confidence: low
    when:
      change:
        has:
          path: [default_node_pool.upgrade_settings.max_surge, upgrade_settings.max_surge]
          action: remove
    matches: [removed.txt]
    lookalikes: [raised.txt]
