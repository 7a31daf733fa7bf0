format: 1
id: vault-identity-group-external-policies-lost
title: Updating an identity group wipes the policies that are managed outside it
provider: hashicorp/vault
resourceTypes: [vault_identity_group, vault_identity_group_policies]
attributes: [external_policies, policies]
symptom: undetected-drift
severity: silently-wrong
defectClass: bad-request
summary: >-
  On a group with `external_policies = true`, a change to its name, members or metadata also removes all its
  policies. That plan does not show it, and the members lose access. The next plan adds the policies back
  through `vault_identity_group_policies`.
rootCause: >-
  For such a group the update sent `policies` as null, which Vault takes as an empty list. The fix leaves the
  field out.
repro:
  steps:
    - Apply with provider 3.0.1.
    - Change the group's `metadata`, apply, and plan.
  expected: No changes.
  actual: The group has no policies, and the plan adds them again.
  basis: run
workarounds:
  - summary: >-
      After any change to the group, apply again, and also apply every other configuration that attaches
      policies to it.
    risk: >-
      Members have none of the policies in between. Policies that were attached by hand must be added again by
      hand.
resolution: fixed
versions:
  - event: introduced
    version: 2.22.0
    evidence: source
  - event: fixed
    version: 3.23.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-vault/pull/2084
upstream:
  issue: https://github.com/hashicorp/terraform-provider-vault/issues/1956
  pullRequest: 2084
  commit: 4b1926f324c9595498605c613d4a257d816e37d7
evidence: source
notes: >-
  The update was compared on every release from 2.0.0. Releases before 2.22.0 use other code, which sends the
  policies from state. `vault_identity_entity` had the same fault until 3.19.0.
signatures:
  - because: policies are added to a group that leaves them to another resource, and none is removed
    confidence: low
    when:
      all:
        - config:
            type: vault_identity_group
            has: { path: external_policies, value: true }
        - change:
            type: vault_identity_group_policies
            action: update
            has:
              all:
                - { path: policies, action: add }
                - none:
                    - { path: policies, action: remove }
    matches: [added-again.txt]
    lookalikes: [swapped.txt]
  - because: a group with `external_policies` is about to be updated
    confidence: medium
    when:
      all:
        - config:
            type: vault_identity_group
            has: { path: external_policies, value: true }
        - change:
            type: vault_identity_group
            action: update
            has: { path: [name, metadata, metadata.*, member_entity_ids, member_group_ids] }
    matches: [about-to-update.txt]
    lookalikes: [swapped.txt]
