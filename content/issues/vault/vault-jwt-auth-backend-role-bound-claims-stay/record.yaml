format: 1
id: vault-jwt-auth-backend-role-bound-claims-stay
title: Removing bound_claims from a JWT role has no effect
provider: hashicorp/vault
resourceTypes: [vault_jwt_auth_backend_role]
attributes: [bound_claims]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  When the last of `bound_claims` is removed, the apply succeeds but Vault keeps the claims. Logins that lack
  them are still refused, and every plan removes them again.
rootCause: >-
  The provider sent the map only if it had entries, and Vault keeps what a write does not mention. The fix
  always sends it.
repro:
  steps:
    - Apply with provider 3.0.1.
    - Remove `bound_claims`, apply, and plan.
  expected: No changes.
  actual: The claims are removed again.
  basis: run
workarounds:
  - summary: Recreate the role with `terraform apply -replace=<address of the role>`.
    risk: >-
      Logins with the role fail for a moment. Afterwards it accepts any token that meets its other bounds, so check
      those first. Vault refuses a role of type `jwt` that has no other bound, and by then the old role is deleted.
    destructive: true
resolution: fixed
versions:
  - event: seen
    version: 2.0.0
    evidence: source
  - event: fixed
    version: 3.7.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-vault/pull/1469
upstream:
  issue: https://github.com/hashicorp/terraform-provider-vault/pull/1469
  pullRequest: 1469
  commit: 38336075f620ad4297911ec622f268c1dc754424
evidence: source
notes: >-
  The request was compared on every release from 2.0.0. The first plan that removes the claims looks the same,
  but it will not take effect either.
signatures:
  - because: bound claims are removed, which does nothing if none is left
    confidence: low
    when:
      change:
        action: update
        has: { path: bound_claims.*, action: remove }
    matches: [removed-again.txt]
    lookalikes: [edited.txt]
