format: 1
id: azurerm-windows-web-app-node-version-dropped
title: Windows web app loses its Node.js version whenever its settings are updated
provider: hashicorp/azurerm
resourceTypes: [azurerm_windows_web_app, azurerm_windows_web_app_slot]
attributes: [site_config.application_stack.node_version, app_settings]
symptom: perpetual-diff
severity: silently-wrong
defectClass: null
summary: >-
  An apply that changes `app_settings` or `site_config` also removes the app's Node.js version, without
  showing that in the plan. The app falls back on the platform's old default and may stop working. The
  next plan adds `node_version` again.
rootCause: >-
  On Windows the version is the app setting `WEBSITE_NODE_DEFAULT_VERSION`. An update replaces all app
  settings, and the provider included that one only when `node_version` itself had changed. 3.100.0 includes
  it whenever it is set.
repro:
  steps:
    - Apply the configuration with provider 3.99.0.
    - Change the app setting, and apply.
    - Plan again.
  expected: No changes.
  actual: The app has lost its Node.js version, and the plan adds `node_version`.
  basis: derived
  validatedWith: 3.62.1
workarounds:
  - summary: Apply a second time straight after any change to the settings.
    risk: The app runs on the wrong version between the two applies.
  - summary: Repeat the version in `app_settings`, so that every update sends it.
    risk: >-
      The provider hides this setting when it reads the app, so every plan shows it being added.
    snippet: |
      app_settings = {
        WEBSITE_NODE_DEFAULT_VERSION = "<your node_version>"
        # your other settings
      }
resolution: fixed
versions:
  - event: seen
    version: 3.85.0
    evidence: source
  - event: fixed
    version: 3.100.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/25488
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/pull/25488
  pullRequest: 25488
  commit: 29e2a60d8635314213fabc276073b4c645e0b864
evidence: source
notes: >-
  The condition was checked on every release for apps and slots, and the update and read on 3.99.0. Releases
  before 3.85.0 set the version in other code, which was not followed. Slots were fixed in the same release,
  by pull request 25489.
signatures:
  - because: '`node_version` is added to an existing app, and nothing else changes'
    confidence: medium
    when:
      change: { action: update, has: { path: site_config.application_stack.node_version, before: { is: empty },
          after: { is: set } }, only: [site_config.application_stack.node_version] }
    matches: [added-again.txt]
    lookalikes: [raised.txt]
