format: 1
id: vault-pki-max-path-length-zero-dropped
title: A CA certificate with max_path_length = 0 is issued without that limit
provider: hashicorp/vault
resourceTypes: [vault_pki_secret_backend_root_cert, vault_pki_secret_backend_root_sign_intermediate]
attributes: [max_path_length]
symptom: ignored-change
severity: silently-wrong
defectClass: bad-request
summary: >-
  The apply succeeds and state says 0, but the certificate gets Vault's default path length, so it may be able to sign
  further CAs. Upgrading does not change a certificate that has been issued. Check its basic constraints with
  `openssl x509 -text`.
rootCause: >-
  The provider sent only arguments whose value was not zero, so it took 0 for unset. The fix sends every argument that
  is in the configuration.
repro:
  steps:
    - Apply with provider 4.5.0.
    - Read the certificate's basic constraints.
  expected: A path length of 0.
  actual: No path length.
  basis: derived
  validatedWith: 5.9.0
workarounds: []
resolution: fixed
versions:
  - event: introduced
    version: 3.17.0
    evidence: source
  - event: fixed
    version: 4.6.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-vault/pull/2253
    note: >-
      For new certificates only: one that has been issued keeps its path length. The changelog lists the fix under
      4.3.0, but 4.3.0 to 4.5.0 lack it.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-vault/pull/2253
  pullRequest: 2253
  commit: fabb0accd31161a44f96e082f243e5152f16aebf
evidence: source
notes: >-
  The request was read in 3.16.0, 3.17.0, 4.5.0 and 4.6.0. No workaround is known. A plan cannot show what the
  certificate will hold, so the signature is weak.
signatures:
  - because: a certificate is to be issued with a path length of 0, which these releases do not send
    confidence: low
    when:
      change:
        action: [create, replace]
        has: { path: max_path_length, after: 0 }
    matches: [zero.txt]
    lookalikes: [one.txt]
