format: 1
id: helm-release-set-sensitive-placeholder-deployed
title: A nested set_sensitive value is deployed as the text "(sensitive value)"
provider: hashicorp/helm
resourceTypes: [helm_release]
attributes: [set_sensitive]
symptom: ignored-change
severity: silently-wrong
defectClass: bad-request
summary: >-
  On 3.0.0 and 3.0.1, a `set_sensitive` entry whose name has a dot, such as `auth.password`, reaches the chart as the
  words `(sensitive value)`. The apply usually succeeds, and the workload runs with that text as its password or key.
  It fails only where the text is not valid.
rootCause: >-
  The provider masks secrets in a copy of the values before it logs them. The copy was shallow, so masking a nested
  value also changed the values that went to Helm.
repro:
  steps:
    - Make a chart named `shop` that uses the value `licence.key` as a label.
    - Apply the configuration.
  expected: The label has the configured value.
  actual: The cluster refuses the label `(sensitive value)`.
  basis: run
workarounds:
  - summary: Pass the secret through `values`, with `yamlencode`.
    risk: >-
      Later plans print it under `metadata`. Anything that was set up with the placeholder as its password keeps it
      until you change it there.
resolution: fixed
versions:
  - event: introduced
    version: 3.0.0-pre1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-helm/pull/1379
    note: The move to the Plugin Framework.
  - event: fixed
    version: 3.0.2
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-helm/pull/1644
    note: >-
      The fixed provider plans no change by itself, so upgrade each affected release again to send the real value.
      Anything that was set up with the placeholder as its password keeps it until you change it there.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-helm/pull/1644
  pullRequest: 1644
  commit: 287bffcbfd3e238f5eb0e60aee7ffeaacff62430
evidence: source
notes: >-
  The shallow copy is in both prereleases and 3.0.0. The repro uses the value as a label, so that the cluster prints
  it.
signatures:
  - because: the cluster was sent the words `(sensitive value)` as a value
    when:
      error: { says: 'Invalid value: "(sensitive value)"' }
    confidence: medium
    matches: [refused.txt]
    lookalikes: [timed-out.txt]
  - because: a `set_sensitive` entry has a nested name, which affected releases replace with a placeholder
    when:
      config:
        has: { path: set_sensitive.name, value: { like: "*.*" } }
    confidence: low
    matches: [nested-name.txt]
    lookalikes: [timed-out.txt]
