format: 1
id: helm-release-metadata-prints-values
title: Every update of a Helm release prints all its old values, secrets included
provider: hashicorp/helm
resourceTypes: [helm_release]
attributes: [metadata, metadata.values]
symptom: cosmetic
severity: noise
defectClass: needless-unknown
summary: >-
  A change to the chart, version or values prints the whole previous `metadata` as removed, with every chart value
  in it. The real change is buried, and secrets passed through `values` appear in clear text even where `values`
  itself is hidden as sensitive. Nothing is really removed.
rootCause: >-
  The provider plans all of `metadata` as unknown, so Terraform shows its old content. `metadata.values` is a copy
  of the merged values that is not marked sensitive, and only entries given through `set_sensitive` are masked in
  it.
repro:
  steps:
    - Create a chart with `helm create shop`, and apply the configuration.
    - Change `replicaCount`, and plan.
  expected: The changed value, and no secret.
  actual: The old `metadata` is printed, with the password.
  basis: run
  validatedWith: 3.1.2
workarounds:
  - summary: >-
      Keep secrets in a Kubernetes secret that the chart refers to.
    risk: >-
      The plan that makes the move still prints the old values once. Rotate any secret that has reached a CI log or
      a pull request.
  - summary: Pass secrets through `set_sensitive`, but not on 3.0.1 or an earlier 3.x release.
    risk: >-
      Those releases deploy the text `(sensitive value)` for a name with a dot. On any release, a name with a list
      index or an escaped dot, such as `env[0].value`, is still printed. So are the old values, once. Helm parses the
      value as it does for `--set`, so escape each comma and backslash, or the secret is changed or refused.
resolution: open
versions:
  - event: seen
    version: 2.10.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-helm/issues/1285
    note: The release that began to recompute `metadata`.
  - event: seen
    version: 3.1.2
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-helm/issues/1315
evidence: source
notes: >-
  In 3.1.2 `metadata` is still set to unknown as a whole and its `values` is not sensitive. Pull requests 1737, 1827
  and 1877 were open. The print comes with every intended change, so it is a hint unless the paste shows nothing
  else.
signatures:
  - because: >-
      all that the paste shows of the update is the release's old chart values, printed under `metadata`
    when:
      change:
        action: update
        only: [metadata]
        has:
          all:
            - { path: "metadata.values.*", action: remove }
            - none: [{ path: [values, set, set_list, set_sensitive, version, chart, repository] }]
    confidence: medium
    matches: [cut-short.txt]
    lookalikes: [longer-timeout.txt]
  - because: the release's old `metadata` is printed because it becomes unknown
    when:
      change:
        only: [metadata]
        has: { path: [metadata, metadata.values] }
    confidence: low
    matches: [cut-short.txt]
    lookalikes: [longer-timeout.txt]
  - because: "`values` is hidden as sensitive, while the old values are printed under `metadata`"
    when:
      change:
        has:
          all:
            - { path: values, value: { is: sensitive } }
            - { path: "metadata.values.*", action: remove }
    confidence: low
    matches: [printed.txt]
    lookalikes: [longer-timeout.txt]
