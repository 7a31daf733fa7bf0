format: 1
id: helm-release-values-state-not-upgraded
title: Provider 3.0.0 cannot read a Helm release that has values
provider: hashicorp/helm
resourceTypes: [helm_release]
attributes: [values]
symptom: upgrade-regression
severity: blocks-apply
defectClass: state-mismatch
summary: >-
  After an upgrade from 2.x to 3.0.0, every plan fails with "Failed to unmarshal prior state" for each release that
  sets `values`. The release in the cluster and the state are not changed.
rootCause: >-
  The code that converts 2.x state described `values` as one string, but it is a list of strings.
repro:
  steps:
    - Make a chart named `shop`, and apply the configuration with 2.17.0.
    - Upgrade to 3.0.0, and plan.
  expected: The state is upgraded.
  actual: The plan fails with "Failed to unmarshal prior state".
  basis: run
workarounds:
  - summary: Stay on 2.17.0.
    risk: The configuration needs the 2.x syntax. A failed plan saves nothing, so the state is still readable there.
    from: 3.0.0
resolution: fixed
versions:
  - event: introduced
    version: 3.0.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-helm/pull/1633
  - event: fixed
    version: 3.0.1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-helm/pull/1638
    note: >-
      Go to 3.0.2 or later. 3.0.1 deploys a placeholder for a nested `set_sensitive` value, and can put objects in the
      wrong namespace. Set `version` first, because the first apply on 3.x runs a Helm upgrade that otherwise takes
      the newest chart.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-helm/issues/1637
  pullRequest: 1638
  commit: a140dd6a011773ada2e12f7d601cea8f221a7107
evidence: source
notes: >-
  The fix was read. The reports are comments in a thread about the new syntax.
signatures:
  - because: the stored `values` is a list where the provider expects a string
    when:
      error: { says: 'AttributeName("values"): unsupported type json.Delim' }
    confidence: high
    distinctive: true
    matches: [unmarshal.txt]
    lookalikes: [from-prerelease.txt]
