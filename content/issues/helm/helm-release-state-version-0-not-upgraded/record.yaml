format: 1
id: helm-release-state-version-0-not-upgraded
title: Provider 3 cannot read a Helm release last saved by 2.8.0 or older
provider: hashicorp/helm
resourceTypes: [helm_release]
symptom: upgrade-regression
severity: blocks-apply
defectClass: state-mismatch
summary: >-
  After a jump to 3.x, every plan fails with "Unable to Upgrade Resource State", expecting an implementation for
  version 0. A warning that the resource could not be decoded from state may come first. The release in the cluster
  is not affected.
rootCause: >-
  Releases up to 2.8.0 save the resource with schema version 0, and later 2.x releases with version 1. Provider 3
  can convert only version 1.
repro:
  steps:
    - Create a chart with `helm create shop`, and apply the configuration with 2.8.0.
    - Upgrade straight to 3.1.2, and plan.
  expected: The state is upgraded.
  actual: The plan fails with "Unable to Upgrade Resource State".
  basis: run
  validatedWith: 3.1.2
workarounds:
  - summary: >-
      Go through 2.17.0. Pin it, run `terraform apply -refresh-only` to save the state as version 1, and then move to
      3.0.2 or later.
    risk: >-
      For that run the configuration needs the 2.x syntax, with `set` and `kubernetes` as blocks. It changes nothing
      in the cluster, but the first apply on 3.x runs a Helm upgrade. Set `version` before that, or the upgrade takes
      the newest chart.
    from: 3.0.0
  - summary: >-
      Remove the release from state with `terraform state rm`, and import it with 3.0.2 or later.
    risk: >-
      An import does not recover arguments such as `repository`, so the next apply runs a Helm upgrade. Set `version`
      first, or that upgrade takes the newest chart. Do not apply between the two steps. The first plan after the
      import prints all the release's values in clear text, those from `set_sensitive` included.
resolution: open
versions:
  - event: introduced
    version: 3.0.0-pre1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-helm/pull/1379
  - event: seen
    version: 3.1.1
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-helm/issues/1870
  - event: seen
    version: 3.1.2
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-helm/issues/1870
  duplicates:
    - https://github.com/hashicorp/terraform-provider-helm/issues/1698
evidence: source
notes: >-
  From 3.0.0 there is an upgrader for version 1 only, and the prereleases have none. The warning about decoding comes
  for any state from 2.x that a run leaves unconverted, so alone it is a hint. The duplicate is grouped by its title.
  Going through 2.17.0 was run, and the first plan on 3.1.2 then updates the release in place. The import was not run.
signatures:
  - because: the provider has no upgrade for a release saved with schema version 0
    when:
      error: { says: implementation for version 0 upgrade }
    confidence: high
    matches: [no-upgrader.txt]
    lookalikes: [timed-out.txt]
  - because: a release in state cannot be upgraded
    when:
      error: { says: Unable to Upgrade Resource State }
    confidence: medium
    matches: [no-upgrader.txt]
    lookalikes: [timed-out.txt]
  - because: a release in state has the form that 2.x saved, and was not converted
    when:
      error: { says: "from prior state: missing expected {" }
    confidence: low
    matches: [not-decoded.txt]
    lookalikes: [timed-out.txt]
