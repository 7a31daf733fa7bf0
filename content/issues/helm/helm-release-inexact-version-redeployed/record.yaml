format: 1
id: helm-release-inexact-version-redeployed
title: Helm release is redeployed on every apply when version is not spelt as the chart spells it
provider: hashicorp/helm
resourceTypes: [helm_release]
attributes: [metadata, version]
symptom: perpetual-diff
severity: noise
defectClass: needless-unknown
summary: >-
  From 2.10.0, a release whose `version` is a range such as `19.x`, or differs from the chart's by a leading `v`, is
  updated on every plan with only `metadata` becoming unknown. Each apply runs a Helm upgrade, hooks included.
rootCause: >-
  2.10.0 began to recompute `metadata` whenever `version` changes. It compared your text with the resolved version
  in state, and the two never match for a range. 2.10.1 allowed for the `v`, and 2.16.0 stopped comparing the
  configured text.
repro:
  steps:
    - Apply the configuration against a repository that has a 1.x chart named `shop`.
    - Plan again.
  expected: No changes.
  actual: The release is updated in place, and `metadata` is known after apply.
  basis: run
  validatedWith: 2.12.1
workarounds:
  - summary: Write the exact version that the old `metadata` shows in the plan.
    risk: New chart versions are no longer picked up until you edit it.
  - summary: Stay on 2.9.0.
    risk: >-
      There, outputs and resources that read `metadata` get the previous release's values until a second apply. It has
      no `set_list` or `upgrade_install`.
    from: 2.10.0
    before: 2.16.0
resolution: fixed
versions:
  - event: introduced
    version: 2.10.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-helm/pull/1097
  - event: seen
    version: 2.12.1
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-helm/issues/1344
  - event: fixed
    version: 2.16.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-helm/pull/1458
    note: >-
      A range works only on 2.x. Provider 3 refuses it at plan, so write an exact version before you move there.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-helm/issues/1150
  duplicates:
    - https://github.com/hashicorp/terraform-provider-helm/issues/1236
    - https://github.com/hashicorp/terraform-provider-helm/issues/1344
  pullRequest: 1458
  commit: 62d34d271933c35561118e925aeced1bee077987
evidence: source
notes: >-
  The fix names two of these threads and its change was read; no user's confirmation was found. In 3.1.2 the provider
  has code that rejects a configured version other than the chart's, with "Planned version is different from
  configured version". The repro runs with a local chart, which shows the bug only up to 2.10.1. From 2.11.0 it needs
  a chart repository, so the fix was not run.
signatures:
  - because: "`metadata` is recomputed although no argument of the release changes"
    when:
      change:
        action: update
        only: [metadata]
        has:
          all:
            - { path: metadata, after: { is: unknown } }
            - none: [{ path: [values, set, set_list, set_sensitive, version, chart, repository] }]
    confidence: high
    matches: [recomputed.txt]
    lookalikes: [new-version.txt]
  - because: "`version` is a range, which affected releases take for a change on every plan"
    when:
      config:
        has: { path: version, value: { oneOf: [{ like: "*.x" }, { like: "^*" }, { like: "~*" }, { like: ">*" }] } }
    confidence: low
    matches: [range.txt]
    lookalikes: [new-version.txt]
