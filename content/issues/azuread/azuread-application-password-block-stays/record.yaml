format: 1
id: azuread-application-password-block-stays
title: Application keeps its client secret after the password block is removed
provider: hashicorp/azuread
resourceTypes: [azuread_application]
attributes: [password]
symptom: ignored-change
severity: silently-wrong
defectClass: removal-ignored
summary: >-
  You delete the `password` block to revoke the secret, and the plan reports no changes. The secret stays
  valid until it expires.
rootCause: >-
  The block was optional and computed, so having none meant "keep what is there". 3.1.0 stops computing
  it. The first plan after that upgrade removes such a secret, which breaks anything that still signs
  in with it. If 2.53.0 ever refreshed the application, that plan can also remove a secret that never had
  a block.
repro:
  steps:
    - Apply the configuration with provider 3.0.2.
    - Delete the `password` block, and plan.
  expected: The secret is removed.
  actual: No changes.
  basis: derived
  validatedWith: 3.2.0
workarounds:
  - summary: Delete the block, then delete the secret in the portal.
    risk: Anything that uses the secret stops working. The next refresh drops it from state.
resolution: fixed
versions:
  - event: introduced
    version: 2.53.0
    evidence: source
    note: The block arrives, with this schema.
  - event: fixed
    version: 3.1.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azuread/pull/1430
    note: >-
      Check the first plan if you ever ran 2.53.0. There, an application with no `password` in state took its first
      secret into state, even one made by hand or by `azuread_application_password`. Later releases keep that entry,
      so this one plans to revoke the secret. Otherwise such secrets are not affected.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azuread/pull/1430
  pullRequest: 1430
  commit: 656030a978fd2fc19b8b4bee32ff978ea863654c
evidence: source
notes: >-
  The schema was checked on every release, and the update and read on 3.0.2.
signatures:
  - because: an application shows no changes, as it does when its `password` block is removed
    confidence: low
    when:
      all:
        - { resource: {} }
        - { noChanges: true }
    matches: [no-changes.txt]
    lookalikes: [renamed.txt]
