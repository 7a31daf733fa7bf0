format: 1
id: tls-cert-key-id-defaults-replaced
title: An old certificate is replaced to add set_subject_key_id or set_authority_key_id as false
provider: hashicorp/tls
resourceTypes: [tls_self_signed_cert, tls_locally_signed_cert]
attributes: [set_subject_key_id, set_authority_key_id]
symptom: upgrade-regression
severity: destroys-data
defectClass: new-default
summary: >-
  From 4.0.5, a certificate that was made by 3.x must be replaced to add `set_subject_key_id` or
  `set_authority_key_id` as false, though nobody wrote them. Applying issues a new certificate, and replaces
  those signed from it.
rootCause: >-
  Older releases saved null for these arguments when you left them out. 4.0.5 changed how their default of
  false is filled in, after which null to false counts as a change that forces replacement.
repro:
  steps:
    - Apply the configuration with 3.1.0, which also needs `key_algorithm = "ECDSA"` in the certificate.
    - Remove that line, upgrade to 4.0.5 or later, and plan.
  expected: The certificate is kept.
  actual: It must be replaced, because of the two arguments.
  basis: run
workarounds:
  - summary: >-
      Ignore changes to `subject`, and apply once with 4.0.4, which stores the defaults without a replacement. Then
      upgrade. A `tls_locally_signed_cert` has no `subject`, so put the rule on its `tls_cert_request`.
    risk: >-
      Without the rule, empty fields in `subject` force replacement on 4.0.4 too. While you keep it, your own
      edits to the subject are ignored.
    snippet: |
      lifecycle {
        ignore_changes = [subject]
      }
    from: 4.0.5
resolution: open
versions:
  - event: introduced
    version: 4.0.5
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-tls/pull/342
  - event: seen
    version: 4.2.1
    evidence: source
  - event: seen
    version: 4.3.0
    evidence: report
    note: Reproduced with Terraform 1.15.5.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-tls/issues/491
  inferred: true
evidence: source
notes: >-
  The rule was read in 4.0.4 and 4.0.5. The self-signed type was run, on state from 3.1.0. The thread reports
  a replacement over default values for the same upgrade; its plan was not seen. The workaround was run.
  Naming the two arguments in `ignore_changes` was run too, and does not prevent the replacement.
signatures:
  - because: a key id argument is added as false and forces replacement
    when:
      change:
        has: { path: [set_subject_key_id, set_authority_key_id], before: null, after: false, forces: true }
    confidence: high
    distinctive: true
    matches: [replaced.txt]
    lookalikes: [turned-on.txt]
