format: 1
id: vault-pki-secret-backend-role-ttl-duration
title: A PKI role's ttl and max_ttl change from seconds to a duration on every plan
provider: hashicorp/vault
resourceTypes: [vault_pki_secret_backend_role]
attributes: [ttl, max_ttl]
symptom: perpetual-diff
severity: noise
defectClass: normalised-value
summary: >-
  With `max_ttl = "24h"`, every plan shows `"86400" -> "24h"`, and likewise for `ttl`. The role has the right
  lifetime.
rootCause: Vault accepts a duration and answers with seconds. The provider compares the two as text.
repro:
  steps:
    - Apply the configuration, then plan.
  expected: No changes.
  actual: '`max_ttl` goes from "86400" to "24h".'
  basis: run
workarounds:
  - summary: Write the lifetimes in seconds.
    risk: None, if the number equals the duration that you meant.
    snippet: |
      max_ttl = "<your duration in seconds>"
resolution: open
versions:
  - event: seen
    version: 3.0.1
    evidence: source
  - event: seen
    version: 5.11.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-vault/issues/1524
evidence: source
notes: >-
  The schema was compared on every release from 2.0.0. `vault_ssh_secret_backend_role` is reported to do the same.
signatures:
  - because: a lifetime in seconds is replaced by the same lifetime as a duration
    confidence: high
    when:
      change:
        action: update
        has: { path: [ttl, max_ttl], differs: form }
    matches: [respelled.txt, days.txt]
    lookalikes: [longer.txt, longer-duration.txt]
