format: 1
id: vault-kv-secret-v2-data-in-name-replaced
title: A KV secret with /data/ in its name is replaced on every run
provider: hashicorp/vault
resourceTypes: [vault_kv_secret_v2]
attributes: [mount, name]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  For a secret named like `billing/data/db`, every plan changes `mount` and `name` and replaces the secret. Each apply
  deletes the current version and writes a new one, so readers can miss it, and older versions drop out of the
  history.
rootCause: >-
  The provider recovers the mount and the name from the id, `mount/data/name`, and split it at the last `/data/`. The
  fix splits at the first.
repro:
  steps:
    - Apply with provider 3.23.0, then plan.
  expected: No changes.
  actual: The secret must be replaced.
  basis: derived
  validatedWith: 5.9.0
workarounds:
  - summary: Ignore the two arguments.
    risk: >-
      The wrong split stays in state. It gives the right path for the data but not for the metadata, so
      `custom_metadata` is not saved and can fail an update, and with `delete_all_versions` a destroy leaves the secret
      in Vault. A real rename is ignored.
    snippet: |
      lifecycle {
        ignore_changes = [mount, name]
      }
resolution: fixed
versions:
  - event: introduced
    version: 3.14.0
    evidence: source
  - event: fixed
    version: 3.24.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-vault/pull/2104
upstream:
  issue: https://github.com/hashicorp/terraform-provider-vault/issues/2103
  pullRequest: 2104
  commit: ffdba17f79282fdc537f13fd286e048e087c4472
  inferred: true
evidence: source
notes: >-
  The read was compared on every release from 3.7.0. Since the fix, a mount whose own path has `/data/` in it is split
  wrongly instead.
signatures:
  - because: part of the name was read as the mount, and moving it back forces replacement
    confidence: high
    when:
      change:
        has:
          all:
            - { path: mount, before: { like: "*/data*" }, forces: true }
            - { path: name, after: { like: "*data/*" }, forces: true }
    matches: [replaced.txt]
    lookalikes: [renamed.txt]
