format: 1
id: vault-auth-backend-description-replaced
title: Editing an auth method's description replaces it, which deletes its roles and revokes its tokens
provider: hashicorp/vault
resourceTypes: [vault_auth_backend]
attributes: [description]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  Any change to `description` destroys and recreates the auth method. Vault then deletes its roles and
  configuration, revokes the tokens it issued, and gives it a new accessor.
rootCause: >-
  The argument forced a new resource, although Vault can change it by tuning the mount. The fix tunes it.
repro:
  steps:
    - Apply with provider 3.0.1.
    - Edit `description`, then plan.
  expected: An update in place.
  actual: The auth method must be replaced.
  basis: run
workarounds:
  - summary: >-
      Put the new text in the configuration, and set the same text with `vault auth tune -description="<new
      text>" <path>` before you plan.
    risk: If the two differ at all, the plan still replaces the auth method.
resolution: fixed
versions:
  - event: seen
    version: 2.0.0
    evidence: source
  - event: fixed
    version: 3.6.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-vault/pull/1439
upstream:
  issue: https://github.com/hashicorp/terraform-provider-vault/pull/1439
  pullRequest: 1439
  commit: 5a31c83ce61b22986496f66c2ee5d1e3271f0105
evidence: source
notes: >-
  The schema was compared on every release from 2.0.0. `vault_jwt_auth_backend` has the same fault until 3.8.0.
signatures:
  - because: a change to `description` forces replacement
    confidence: high
    when:
      change:
        has: { path: description, forces: true }
    matches: [replaced.txt]
    lookalikes: [other-type.txt]
