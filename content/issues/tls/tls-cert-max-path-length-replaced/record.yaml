format: 1
id: tls-cert-max-path-length-replaced
title: Every certificate is replaced after an upgrade to 4.2.0, because of max_path_length
provider: hashicorp/tls
resourceTypes: [tls_self_signed_cert, tls_locally_signed_cert]
attributes: [max_path_length]
symptom: upgrade-regression
severity: destroys-data
defectClass: new-default
summary: >-
  On 4.2.0, the plan replaces every existing certificate to add `max_path_length = -1`, which nobody wrote.
  Applying issues new certificates, including those of a certificate authority that others have pinned or
  trusted.
rootCause: >-
  4.2.0 added `max_path_length` with a default of -1, and a change to it forces replacement. Existing state
  has no value, so the default counted as a change. The fix removes the default.
repro:
  steps:
    - Apply the configuration with 4.1.0.
    - Upgrade to 4.2.0, and plan.
  expected: No changes.
  actual: The certificate must be replaced, because `max_path_length` is added.
  basis: run
workarounds:
  - summary: Stay on 4.1.0.
    risk: Low, if you have not applied with 4.2.0. You cannot set `max_path_length` there.
    from: 4.2.0
resolution: fixed
versions:
  - event: introduced
    version: 4.2.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-tls/pull/301
  - event: fixed
    version: 4.2.1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-tls/pull/737
upstream:
  issue: https://github.com/hashicorp/terraform-provider-tls/issues/735
  pullRequest: 737
  commit: 857b38cda3fca4b6539f23b6dfc9724c6537f7e7
evidence: source
notes: >-
  The fix was read for both types, and the self-signed one was run.
signatures:
  - because: "`max_path_length` is added as -1 and forces replacement"
    when:
      change:
        has: { path: max_path_length, before: null, after: -1, forces: true }
    confidence: high
    distinctive: true
    matches: [replaced.txt]
    lookalikes: [limited.txt]
