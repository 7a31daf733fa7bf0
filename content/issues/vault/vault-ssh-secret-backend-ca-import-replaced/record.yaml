format: 1
id: vault-ssh-secret-backend-ca-import-replaced
title: An imported SSH certificate authority is planned for replacement
provider: hashicorp/vault
resourceTypes: [vault_ssh_secret_backend_ca]
attributes: [generate_signing_key, key_type, key_bits, private_key, managed_key_name, managed_key_id]
symptom: import-diff
severity: destroys-data
defectClass: needless-replacement
summary: >-
  After an import, the plan adds `generate_signing_key` or `private_key`, and from 4.3.0 `key_type`, and replaces the
  CA. If Vault generated the signing key, applying deletes it for good, and hosts that trust it refuse certificates
  from the new one.
rootCause: >-
  The read sets only the mount's path and the public key, so an import leaves every other argument empty in state. Each
  of them forces replacement. From 4.3.0 `key_type` has a default, so leaving it out does not help.
repro:
  steps:
    - Mount an SSH engine at `ssh` and generate its CA outside this configuration.
    - Plan with the import block.
  expected: The CA is imported with no changes.
  actual: The CA must be replaced.
  basis: derived
  validatedWith: 5.9.0
workarounds:
  - summary: >-
      Ignore the arguments that an import cannot fill in. If you use `managed_key_name` or `managed_key_id`, list that
      too. If you set `public_key` and it still forces replacement, make it match the plan's old value exactly.
    risk: A later edit to these arguments, such as a new private key, is ignored. Use `-replace` to rotate the CA.
    from: 4.3.0
    snippet: |
      lifecycle {
        ignore_changes = [generate_signing_key, key_type, key_bits, private_key]
      }
  - summary: Ignore the arguments that an import cannot fill in.
    risk: >-
      A later edit to these arguments is ignored. When you upgrade to 4.3.0 or later, add `key_type` to the list.
    before: 4.3.0
    snippet: |
      lifecycle {
        ignore_changes = [generate_signing_key, private_key]
      }
resolution: open
versions:
  - event: seen
    version: 2.0.0
    evidence: source
  - event: seen
    version: 5.11.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-vault/pull/984
evidence: source
notes: >-
  The resource was read on 2.0.0 and 5.11.0, and a run on 5.9.0 showed the replacement. The workarounds were not run.
  No issue was found for this. The thread is a documentation pull request whose author lost a CA this way.
signatures:
  - because: state has neither the key's type nor its source, as after an import, and adding them forces replacement
    confidence: high
    when:
      change:
        has:
          all:
            - { path: key_type, action: add, forces: true }
            - { path: [generate_signing_key, private_key, managed_key_name, managed_key_id], action: add, forces: true }
            - none:
                - { path: [generate_signing_key, private_key], before: { is: set } }
    matches: [after-import.txt, own-key.txt]
    lookalikes: [other-key.txt, generated-on-purpose.txt]
  - because: the CA is imported, and an argument that the import cannot fill in forces replacement
    confidence: high
    when:
      change:
        imported: true
        has: { path: [generate_signing_key, private_key, key_type, key_bits], action: add, forces: true }
    matches: [import-block.txt]
    lookalikes: [generated-on-purpose.txt]
  - because: "`generate_signing_key` or `key_type` is added and forces replacement, as it does after an import"
    confidence: low
    when:
      change:
        has:
          any:
            - { path: generate_signing_key, before: null, after: true, forces: true }
            - { path: key_type, action: add, forces: true }
    matches: [after-import.txt, import-block.txt]
    lookalikes: [other-key.txt]
