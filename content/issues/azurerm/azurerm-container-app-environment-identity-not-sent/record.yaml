format: 1
id: azurerm-container-app-environment-identity-not-sent
title: A change to a Container Apps environment's identity is never applied
provider: hashicorp/azurerm
resourceTypes: [azurerm_container_app_environment]
attributes: [identity]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  Adding, changing or removing `identity` on an existing environment applies without an error, but Azure is unchanged
  and the next plan shows the same change. Creating an environment with an identity works.
rootCause: >-
  The update wrote the new identity into the copy of the environment that it had just read, and then sent a separate
  request that had no identity. The fix puts it in that request.
repro:
  steps:
    - Apply the configuration without the `identity` block, with provider 4.38.1.
    - Add the block, apply, and plan again.
  expected: The environment has the identity, and there are no changes.
  actual: The environment has no identity, and the plan adds it again.
  basis: derived
  validatedWith: 4.59.0
workarounds:
  - summary: Make the same change in the portal or with the Azure CLI, and keep the `identity` block in step with it.
    risk: Low. Each later change to the identity needs the same.
    from: 4.37.0
resolution: fixed
versions:
  - event: introduced
    version: 4.37.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/29409
  - event: fixed
    version: 4.39.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/30311
    note: >-
      If your plan keeps removing an identity that was assigned outside Terraform, declare it before you upgrade,
      because 4.39.0 really removes it.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/30306
  pullRequest: 30311
  commit: 6fdf075b36acd9d0f1ad77e87d7463803ccb8e25
  inferred: true
evidence: source
notes: >-
  The update was compared on every release from 4.36.0 to 4.39.0. Only the start of the thread was read, and the fix is
  matched to it by its subject, version, date and `identity` block. Its configuration also names a Log Analytics
  workspace in another subscription, which causes a separate repeating change. The plan looks like a first edit.
signatures:
  - because: an update changes `identity`, which the affected releases do not send
    confidence: low
    when:
      change:
        action: update
        has: { path: [identity, identity.type, identity.identity_ids] }
    matches: [added-again.txt]
    lookalikes: [tag.txt]
