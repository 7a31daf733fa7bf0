format: 1
id: vault-mount-kv-v2-import-replaced
title: An imported kv-v2 mount is planned for replacement, which deletes every secret in it
provider: hashicorp/vault
resourceTypes: [vault_mount]
attributes: [type, options]
symptom: import-diff
severity: destroys-data
defectClass: normalised-value
summary: >-
  After you import a version 2 KV mount whose configuration says `type = "kv-v2"`, the plan changes `type`
  from `kv` to `kv-v2` and replaces the mount. Applying it deletes all its secrets and their history.
rootCause: >-
  `kv-v2` is an alias, and Vault reports such a mount as `kv` with the option `version = "2"`. The provider
  translates that back only if state already says `kv-v2`, and an import starts with no type.
repro:
  steps:
    - Create a `kv-v2` mount at `apps` outside this configuration.
    - Import it as `vault_mount.apps`, then plan.
  expected: No changes.
  actual: The mount must be replaced.
  basis: run
workarounds:
  - summary: >-
      Describe the mount as Vault does. Use this only if the plan shows the option `version = "2"` being
      removed or kept.
    risk: >-
      None for an imported mount. On one that Terraform created as `kv-v2`, the same edit forces replacement.
      On a version 1 mount, it upgrades the mount and changes its API paths.
    snippet: |
      type    = "kv"
      options = { version = "2" }
resolution: open
versions:
  - event: seen
    version: 2.15.0
    evidence: thread
  - event: seen
    version: 5.11.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-vault/issues/907
evidence: source
notes: >-
  The read was compared on every release from 2.3.0. Changing the type of a version 1 mount on purpose gives a
  similar plan, but without the `version` option going away.
signatures:
  - because: a mount that is already version 2 is replaced to change `type` from `kv` to `kv-v2`
    confidence: high
    when:
      change:
        has:
          all:
            - { path: type, before: kv, after: kv-v2, forces: true }
            - { path: options.version, before: "2" }
    matches: [replaced.txt]
    lookalikes: [version-1.txt]
  - because: "`type` goes from `kv` to `kv-v2`, which are the same if the mount is at version 2"
    confidence: low
    when:
      change:
        has: { path: type, before: kv, after: kv-v2, forces: true }
    matches: [replaced.txt]
    lookalikes: [other-engine.txt]
