format: 1
id: helm-release-dropped-from-state-on-read-error
title: A Helm release is planned as new when the cluster cannot be reached
provider: hashicorp/helm
resourceTypes: [helm_release]
symptom: spurious-replacement
severity: blocks-apply
defectClass: vanishing-resource
summary: >-
  On 3.x, an expired token, a wrong context or a passing network fault gives no error. The plan says that the release
  will be created, although it is running. An apply then removes it from state, and later applies fail with "cannot
  re-use a name that is still in use".
rootCause: >-
  The refresh asks whether the release exists, and the answer is no when the question itself fails. The provider drops
  the resource from state before it looks at the error. 2.x reported the error.
repro:
  steps:
    - Make a chart named `shop`, and apply the configuration.
    - Set `config_context` in the provider to a context that does not exist, and plan.
  expected: An error about the connection.
  actual: The release will be created.
  basis: run
workarounds:
  - summary: Do not apply a plan that creates a release that you already have. Mend the connection and plan again.
    risk: None. A plan does not change the state.
  - summary: If the release is already gone from state, import it as `<namespace>/<name>`.
    risk: >-
      An import does not recover arguments such as `repository`, so the next apply runs a Helm upgrade. Set `version`
      first, or that upgrade takes the newest chart. The import also copies `set_sensitive` and `set_wo` values unmasked
      into `metadata.values` in state, and the next plan prints them, so keep that plan out of shared logs.
resolution: open
versions:
  - event: introduced
    version: 3.0.0-pre1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-helm/pull/1379
    note: The move to the Plugin Framework.
  - event: seen
    version: 3.1.2
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-helm/issues/1669
  duplicates:
    - https://github.com/hashicorp/terraform-provider-helm/issues/1665
evidence: source
notes: >-
  The refresh was read in both prereleases, 3.0.0 and 3.1.2. A release that was really uninstalled gives the same
  plan, so check with `helm status`.
signatures:
  - because: a release that was in state is planned as new, which affected releases do after any failure to read it
    when:
      all:
        - resource: { did: refresh }
        - change: { action: create }
    confidence: low
    matches: [created-again.txt]
    lookalikes: [first-install.txt]
