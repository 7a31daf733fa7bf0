format: 1
id: tls-cert-empty-subject-fields-replaced
title: A certificate made by an old release is replaced on 4.x, because of empty subject fields
provider: hashicorp/tls
resourceTypes: [tls_self_signed_cert, tls_cert_request]
attributes: [subject]
symptom: upgrade-regression
severity: destroys-data
defectClass: empty-versus-null
summary: >-
  After an upgrade to 4.x, an unchanged certificate or request must be replaced. The `subject` block forces
  it, with `street_address` going from `[]` to null or with nothing shown at all. Applying issues a new
  certificate, and replaces those signed from it.
rootCause: >-
  Older releases saved the subject fields that you left out as empty strings and an empty list. The rewrite in
  4.0.0 tells those from null and has no conversion for old state, and any difference in `subject` forces
  replacement.
repro:
  steps:
    - Apply the configuration with 3.1.0, which also needs `key_algorithm = "ECDSA"` in the certificate.
    - Refresh with 3.1.0, as any later apply does.
    - Remove that line, upgrade to 4.x, and plan.
  expected: The certificate is kept.
  actual: It must be replaced, because of `subject`.
  basis: run
workarounds:
  - summary: >-
      Ignore changes to `subject`. If `set_subject_key_id` or `set_authority_key_id` forces replacement too,
      apply once with 4.0.4 before you go further.
    risk: >-
      Your own edits to the subject are ignored too. Check that nothing else in the plan forces replacement,
      and remove the rule when you next renew the certificate.
    snippet: |
      lifecycle {
        ignore_changes = [subject]
      }
resolution: open
versions:
  - event: introduced
    version: 4.0.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-tls/issues/284
    note: The move to the Plugin Framework.
  - event: seen
    version: 4.2.1
    evidence: source
  - event: seen
    version: 4.3.0
    evidence: report
    note: Reproduced with Terraform 1.15.5.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-tls/issues/284
evidence: source
notes: >-
  It and the workaround were run on state from 3.1.0. State from 3.2.0 to 3.4.0 was not tried. A proposed fix,
  pull request 285, was open.
signatures:
  - because: an empty `street_address` in the subject becomes null and forces replacement
    when:
      change:
        has: { path: subject.street_address, before: { is: empty }, after: null, forces: true }
    confidence: high
    distinctive: true
    matches: [replaced.txt]
    lookalikes: [renamed.txt]
