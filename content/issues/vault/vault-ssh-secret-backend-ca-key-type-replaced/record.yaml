format: 1
id: vault-ssh-secret-backend-ca-key-type-replaced
title: Upgrading to 4.3.0 replaces the SSH certificate authority
provider: hashicorp/vault
resourceTypes: [vault_ssh_secret_backend_ca]
attributes: [key_type]
symptom: spurious-replacement
severity: destroys-data
defectClass: new-default
summary: >-
  With no edit, the plan adds `key_type = "ssh-rsa"` and replaces the CA. If Vault generated the signing key, applying
  deletes it for good, and hosts that trust it refuse certificates from the new one.
rootCause: >-
  The new argument has a default and forces replacement. Existing state has no value for it, and the read does not set
  one. The fix adds a state migration.
repro:
  steps:
    - Apply with provider 4.2.0.
    - Plan with 4.3.0.
  expected: No changes.
  actual: The CA must be replaced.
  basis: derived
  validatedWith: 5.9.0
workarounds:
  - summary: Ignore the new argument. Writing it out does not help.
    risk: A later change of key type is ignored until you remove this.
    snippet: |
      lifecycle {
        ignore_changes = [key_type]
      }
resolution: fixed
versions:
  - event: introduced
    version: 4.3.0
    evidence: source
  - event: fixed
    version: 4.4.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-vault/pull/2308
    note: >-
      An imported CA is still replaced on 5.9.0, as a run showed, because the read sets neither `key_type` nor
      `generate_signing_key`.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-vault/issues/2281
  pullRequest: 2308
  commit: 2605365cc6a975244b680a1876ba2018594c9b7a
evidence: source
notes: >-
  The resource was compared on every release from 4.0.0. The imported CA's replacement is a separate fault, and its plan
  also adds `generate_signing_key` or a `private_key` that forces replacement.
signatures:
  - because: the default `key_type` is added and forces replacement
    confidence: high
    when:
      change:
        imported: false
        has:
          all:
            - { path: key_type, before: null, after: ssh-rsa, forces: true }
            - none:
                - { path: [generate_signing_key, managed_key_name, managed_key_id], action: add }
                - { path: private_key, forces: true }
    matches: [replaced.txt]
    lookalikes: [other-key.txt, generated-on-purpose.txt, own-key-on-purpose.txt]
