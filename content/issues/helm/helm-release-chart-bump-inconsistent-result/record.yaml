format: 1
id: helm-release-chart-bump-inconsistent-result
title: Raising a local chart's version ends in an inconsistent result for metadata
provider: hashicorp/helm
resourceTypes: [helm_release]
attributes: [metadata, version]
symptom: apply-error
severity: blocks-apply
defectClass: inconsistent-result
summary: >-
  After you raise `version` in a local chart's `Chart.yaml`, the plan shows only the new version. The apply upgrades
  the release and then fails with "Provider produced inconsistent result after apply" for `.metadata.revision`,
  `version`, `app_version` and `last_deployed`.
rootCause: >-
  The provider decided whether `metadata` would change before it had loaded the chart and learned its new version.
  It planned the old metadata, which the upgrade then contradicted. The fix makes that decision last.
repro:
  steps:
    - Create a chart with `helm create shop`, and apply the configuration.
    - Raise `version` in `shop/Chart.yaml`, and apply.
  expected: The release is upgraded.
  actual: It is upgraded, and the apply fails with one error for each metadata field that changed.
  basis: run
  validatedWith: 3.0.2
workarounds:
  - summary: >-
      Run the apply again. The upgrade has gone through, so the second run only does what the error cut short.
    risk: >-
      The error returns with every new chart version. Check with `helm status` that the release is deployed.
resolution: fixed
versions:
  - event: introduced
    version: 3.0.0-pre1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-helm/pull/1379
    note: The move to the Plugin Framework, under which Terraform checks results strictly.
  - event: seen
    version: 3.0.2
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-helm/issues/1664
  - event: fixed
    version: 3.1.1
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-helm/pull/1713
upstream:
  issue: https://github.com/hashicorp/terraform-provider-helm/issues/1664
  duplicates:
    - https://github.com/hashicorp/terraform-provider-helm/issues/1692
  pullRequest: 1713
  commit: b6a090b73c09f2b1d02685e8d1e021546cf81d45
evidence: source
notes: >-
  3.1.1 is the first tag with the fix. The reports are all from 3.0.2; the start of the range is inferred from source.
  With 3.1.0, a second apply was run and had nothing to do.
signatures:
  - because: the release's `metadata` changed during apply although the plan kept it
    when:
      any:
        - error: { says: ".metadata.revision: was" }
        - error: { says: ".metadata.version: was" }
    confidence: high
    matches: [inconsistent.txt]
    lookalikes: [timed-out.txt]
  - because: a field that only a Helm release's `metadata` has changed during apply
    when:
      any:
        - error: { says: ".metadata.last_deployed: was" }
        - error: { says: ".metadata.app_version: was" }
    confidence: high
    distinctive: true
    matches: [inconsistent.txt]
    lookalikes: [timed-out.txt]
  - because: the result is inconsistent, or `version` changes while `metadata` is planned to stay
    when:
      any:
        - error: { says: inconsistent result after apply }
        - change: { action: update, has: { all: [{ path: version }, { none: [{ path: metadata }] }] } }
    confidence: low
    matches: [inconsistent.txt]
    lookalikes: [timed-out.txt]
