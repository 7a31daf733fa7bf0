format: 1
id: azurerm-kubernetes-cluster-oidc-issuer-default
title: AKS cluster plans to turn off the OIDC issuer that Azure turned on
provider: hashicorp/azurerm
resourceTypes: [azurerm_kubernetes_cluster]
attributes: [oidc_issuer_enabled]
symptom: perpetual-diff
severity: blocks-apply
defectClass: server-default
summary: >-
  A cluster created on Kubernetes 1.34 or later without `oidc_issuer_enabled` shows the argument going from true
  to null on every plan. AKS does not allow the issuer to be turned off, so the change can never be applied.
rootCause: >-
  AKS enables the issuer by default on new 1.34 clusters, and the argument was optional but not computed. 4.68.0
  makes it computed, and 5.0.0 defaults it to true. From 4.68.0 an explicit `false` on a cluster that has the
  issuer replaces the cluster, on purpose.
repro:
  steps:
    - Apply the configuration with provider 4.67.0, then plan.
  expected: No changes.
  actual: An update in place takes `oidc_issuer_enabled` from true to null.
  basis: derived
  validatedWith: 4.67.0
workarounds:
  - summary: >-
      Set the argument to true. Check that no module passes `false` as its own default, before you move to 4.68.0
      or later.
    risk: >-
      None for a cluster that has the issuer already. On an older cluster without it, this turns it on for good
      and restarts the API server.
    snippet: |
      oidc_issuer_enabled = true
resolution: fixed
versions:
  - event: introduced
    version: 3.1.0
    evidence: source
    note: The argument arrives, not computed. It does harm only once Azure has enabled the issuer.
  - event: fixed
    version: 4.68.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/32117
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/pull/32117
  pullRequest: 32117
  commit: eb59261b1853078d0d14d6afe38ecfc71679d7e5
evidence: source
notes: >-
  Checked against the fix and the changelog. No issue thread was found, so the link is to the pull request. The
  wording of the refusal comes from a report against another deployment tool.
signatures:
  - because: '`oidc_issuer_enabled` goes from true to null'
    confidence: high
    when:
      change:
        action: update
        has: { path: oidc_issuer_enabled, before: true, after: null }
    matches: [unset.txt]
    lookalikes: [enabled.txt]
  - because: AKS refuses to disable the OIDC issuer
    confidence: high
    when:
      error: { says: OIDC issuer feature cannot be disabled }
    matches: [refused.txt]
    lookalikes: [enabled.txt]
  - because: '`oidc_issuer_enabled` goes from true to false, as it does when a module passes false by default'
    confidence: low
    when:
      change: { has: { path: oidc_issuer_enabled, before: true, after: false } }
    matches: [module-default.txt]
    lookalikes: [enabled.txt]
