format: 1
id: azurerm-web-app-auth-settings-v2-removal-fails
title: Removing auth_settings_v2 from a web or function app fails with status 400
provider: hashicorp/azurerm
resourceTypes: [azurerm_linux_web_app, azurerm_windows_web_app, azurerm_linux_function_app, azurerm_windows_function_app,
  azurerm_function_app_flex_consumption]
attributes: [auth_settings_v2]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  You delete the `auth_settings_v2` block, and the apply fails with "The parameter properties has an invalid
  value". Authentication stays as it was, and the same change is planned again.
rootCause: >-
  With no block, the provider sent a settings object that had no properties, which Azure refuses. 4.63.0
  sends settings that turn authentication off.
repro:
  steps:
    - Apply the configuration with provider 4.52.0.
    - Delete the `auth_settings_v2` block, and apply.
  expected: Authentication is turned off.
  actual: Azure refuses the request.
  basis: reported
  validatedWith: 4.59.0
workarounds:
  - summary: >-
      Keep the block with its `login` and identity provider blocks, and turn authentication off inside
      it.
    risk: >-
      The app then accepts requests from anyone who can reach it, as it would without the block.
    snippet: |
      auth_settings_v2 {
        auth_enabled           = false
        require_authentication = false
        # keep the nested blocks that you have
      }
resolution: fixed
versions:
  - event: seen
    version: 3.45.0
    evidence: source
    note: The block arrives, with this code.
  - event: fixed
    version: 4.63.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/31821
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/31080
  pullRequest: 31821
  commit: 5c0bf45e7d4ad2bf36cfbc9049bc6a4fc6c3b508
  inferred: true
evidence: source
notes: >-
  The update was checked in each listed type on every release. The four slot resources have the same fault
  and were fixed later, in 4.66.0, so they are not listed. The fix is matched to the thread by its subject.
signatures:
  - because: Azure refused authentication settings that had no properties
    confidence: high
    when:
      error: { says: [updating AuthV2 Settings, parameter properties has an invalid value] }
    matches: [error.txt]
    lookalikes: [forbidden.txt]
