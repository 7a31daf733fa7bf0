format: 1
id: ibm-sm-public-certificate-bundle-certs-ignored
title: bundle_certs = false is ignored when a public certificate is ordered
provider: ibm-cloud/ibm
resourceTypes: [ ibm_sm_public_certificate ]
attributes: [ bundle_certs ]
symptom: ignored-change
severity: silently-wrong
defectClass: empty-versus-null
summary: >-
  The certificate is issued bundled with its intermediates although `bundle_certs` is false. If the service then
  reports the setting as true, each later plan orders the certificate again.
rootCause: >-
  The provider treated false as "not set" and left it out of the order, so the service used its default of true.
repro:
  steps:
    - Apply the configuration.
    - Read the certificate.
  expected: The leaf certificate alone.
  actual: The leaf with its chain.
  basis: derived
workarounds:
  - summary: Set `bundle_certs = true`, and cut the leaf out of the bundle where you use it.
    risk: >-
      The argument forces replacement, so do this only if state already says true. Going back to false later orders a
      new certificate, which counts against the authority's rate limits.
    before: 1.59.0-beta0
resolution: fixed
versions:
  - event: seen
    version: 1.57.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4803
  - event: fixed
    version: 1.59.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/412550aaaf295804b53b4f16b9642c02bec499be
    note: The fix helps only new orders. A certificate whose state says true is still replaced once if you ask for false.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4803
  commit: 412550aaaf295804b53b4f16b9642c02bec499be
  inferred: true
evidence: source
notes: >-
  The fix matches the report in code and date; the issue is still open. The repeated replacement is derived from the
  source.
signatures:
  - because: the certificate asks for `bundle_certs = false`
    confidence: low
    when:
      any:
        - { config: { has: { path: bundle_certs, value: false } } }
        - change: { action: [ create, replace ], has: { path: bundle_certs, after: false } }
    matches: [ with-configuration.txt, replaced.txt ]
    lookalikes: [ new-name.txt ]
  - because: "`bundle_certs` is true in state although the configuration says false"
    confidence: low
    when:
      change: { has: { path: bundle_certs, before: true, after: false } }
    matches: [planned-again.txt]
    lookalikes: [new-name.txt]
