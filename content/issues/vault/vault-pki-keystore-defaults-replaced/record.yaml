format: 1
id: vault-pki-keystore-defaults-replaced
title: Upgrading to 5.10.0 replaces PKI certificates, including root CAs
provider: hashicorp/vault
resourceTypes:
  - vault_pki_secret_backend_root_cert
  - vault_pki_secret_backend_root_sign_intermediate
  - vault_pki_secret_backend_cert
  - vault_pki_secret_backend_sign
attributes: [pkcs12_password, pkcs12_encoder, jks_password, jks_private_key_alias]
symptom: spurious-replacement
severity: destroys-data
defectClass: new-default
summary: >-
  With no edit, the plan adds `pkcs12_password = "changeit"` and other keystore arguments, and replaces every
  certificate. Applying deletes a root CA's issuer and makes a new root that no client trusts, and revokes certificates
  that have `revoke` set. If 5.10.0 has already created, replaced or updated a certificate, apply once with 5.10.1 before
  you go further: straight from 5.10.0, 5.11.0 removes those values and replaces it.
rootCause: >-
  The new arguments have defaults and force replacement. Existing state has no values for them, and the read sets none.
  The provider checks Vault's version only when it builds a request, so the plan is the same on any server. 5.10.1
  removes the arguments.
repro:
  steps:
    - Apply with provider 5.9.0.
    - Plan with 5.10.0.
  expected: No changes.
  actual: The root certificate must be replaced.
  basis: reported
  validatedWith: 5.9.0
workarounds:
  - summary: >-
      Ignore the new arguments. Writing them out does not help. On `vault_pki_secret_backend_sign` and
      `vault_pki_secret_backend_root_sign_intermediate`, leave out `jks_private_key_alias`, which they do not have.
    risk: >-
      Remove these names when you move to 5.10.1, which does not know them and refuses the configuration. Apply once
      with 5.10.1 before 5.11.0. Even with the names ignored, an update in place on 5.10.0, such as a new `ttl`, stores
      the defaults, and 5.11.0 replaces the certificate to remove them.
    from: 5.10.0
    before: 5.10.1
    snippet: |
      lifecycle {
        ignore_changes = [pkcs12_password, pkcs12_encoder, jks_password, jks_private_key_alias]
      }
resolution: fixed
versions:
  - event: introduced
    version: 5.10.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-vault/pull/2908
  - event: fixed
    version: 5.10.1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-vault/pull/2945
    note: If you applied with 5.10.0, apply once with 5.10.1 before you go on to 5.11.0, which would replace the certificate.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-vault/issues/2941
  duplicates:
    - https://github.com/hashicorp/terraform-provider-vault/issues/2947
  pullRequest: 2945
  commit: e822881378dfbcf7fc1940a2d05bd3ff7bd8ec2a
evidence: source
notes: >-
  The four resources were compared on 5.9.0, 5.10.0, 5.10.1 and 5.11.0. The arguments return in 5.11.0 without defaults,
  still forcing replacement and with no state migration. The second replacement, of state that holds the defaults of
  5.10.0, is derived from that and was not run.
signatures:
  - because: the defaults of both keystore formats are added and force replacement, while `format` stays the same
    confidence: high
    distinctive: true
    when:
      change:
        has:
          all:
            - { path: jks_password, before: null, after: changeit, forces: true }
            - any:
                - { path: pkcs12_password, before: null, after: changeit, forces: true }
                - { path: pkcs12_encoder, before: null, after: modern2026, forces: true }
            - none:
                - { path: format, action: change }
    matches: [root-replaced.txt, signed-replaced.txt]
    lookalikes: [keystore-on-purpose.txt]
  - because: a default keystore setting is added and forces replacement, while `format` stays the same
    confidence: medium
    distinctive: true
    when:
      change:
        has:
          all:
            - any:
                - { path: [pkcs12_password, jks_password], before: null, after: changeit, forces: true }
                - { path: pkcs12_encoder, before: null, after: modern2026, forces: true }
            - none:
                - { path: format, action: change }
    matches: [root-replaced.txt, signed-replaced.txt]
    lookalikes: [keystore-on-purpose.txt]
