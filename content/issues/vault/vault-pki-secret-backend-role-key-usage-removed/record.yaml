format: 1
id: vault-pki-secret-backend-role-key-usage-removed
title: A PKI role removes Vault's three default key usages on every plan
provider: hashicorp/vault
resourceTypes: [vault_pki_secret_backend_role]
attributes: [key_usage]
symptom: perpetual-diff
severity: noise
defectClass: server-default
summary: >-
  If `key_usage` is left out, every plan removes `DigitalSignature`, `KeyAgreement` and `KeyEncipherment`. The
  role keeps them.
rootCause: >-
  Vault fills in those usages when none is sent, and the argument was not computed. An empty list was never
  sent, so the update changed nothing.
repro:
  steps:
    - Apply with provider 3.0.1, then plan.
  expected: No changes.
  actual: The three usages are removed.
  basis: run
workarounds:
  - summary: Write Vault's default.
    risk: None. The role already has these usages.
    snippet: |
      key_usage = ["DigitalSignature", "KeyAgreement", "KeyEncipherment"]
resolution: fixed
versions:
  - event: seen
    version: 2.0.0
    evidence: source
  - event: fixed
    version: 3.6.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-vault/pull/1443
upstream:
  issue: https://github.com/hashicorp/terraform-provider-vault/issues/748
  pullRequest: 1443
  commit: 9b38c46f4506b7a9bd8b2aa549c9f0f7a5203341
  inferred: true
evidence: source
notes: The schema was compared on every release from 2.0.0, and the request was read in 3.0.1.
signatures:
  - because: all three of Vault's default key usages are removed, and none is added
    confidence: high
    when:
      change:
        action: update
        has:
          all:
            - { path: key_usage, before: DigitalSignature, action: remove }
            - { path: key_usage, before: KeyAgreement, action: remove }
            - { path: key_usage, before: KeyEncipherment, action: remove }
            - none:
                - { path: key_usage, action: add }
    matches: [removed.txt]
    lookalikes: [narrowed.txt]
