format: 1
id: azurerm-function-app-hidden-link-tags
title: Function or web app keeps losing and regaining hidden-link tags for Application Insights
provider: hashicorp/azurerm
resourceTypes:
  - azurerm_linux_function_app
  - azurerm_windows_function_app
  - azurerm_linux_web_app
  - azurerm_windows_web_app
  - azurerm_linux_function_app_slot
  - azurerm_windows_function_app_slot
  - azurerm_linux_web_app_slot
  - azurerm_windows_web_app_slot
  - azurerm_function_app_flex_consumption
  - azurerm_function_app
  - azurerm_app_service
attributes: [tags]
symptom: perpetual-diff
severity: noise
defectClass: injected-members
summary: >-
  An app that is connected to Application Insights gains tags whose keys begin with `hidden-link:`. Terraform
  removes them, Azure puts them back, and a later plan removes them again. Their values include the instrumentation
  key and connection string, so take them out before you share a plan.
rootCause: >-
  Azure records the link to Application Insights as tags on the app. The provider treats all tags as yours, and
  its maintainers have declined to filter these, because some users set them on purpose.
repro:
  steps:
    - Apply the configuration.
    - Wait until Azure has added the tags, and plan.
  expected: No changes.
  actual: An update in place removes up to three `hidden-link` tags.
  basis: reported
  validatedWith: 4.74.0
workarounds:
  - summary: Ignore those keys, and no other tags.
    risk: >-
      Low. Terraform may still show a change if the configuration has no `tags` at all, so keep at least one of
      your own.
    snippet: |
      lifecycle {
        ignore_changes = [
          tags["hidden-link: /app-insights-conn-string"],
          tags["hidden-link: /app-insights-instrumentation-key"],
          tags["hidden-link: /app-insights-resource-id"],
        ]
      }
resolution: open
versions:
  - event: seen
    version: 3.3.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16569
  - event: seen
    version: 3.113.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/29166
  - event: seen
    version: 5.2.0
    evidence: source
    note: The App Service resources do nothing special with these tags.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/16569
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/29166
evidence: thread
notes: >-
  The first thread is closed as an Azure matter and the second is open. They cover a Linux function app and a
  Windows web app; the other app types are listed because they handle tags in the same way.
signatures:
  - because: a `hidden-link` tag, which Azure adds itself, is removed
    confidence: high
    distinctive: true
    when:
      change:
        action: update
        has: { path: [tags.hidden-link*, tags.hidden-link*.**], action: remove }
    matches: [removed.txt]
    lookalikes: [own-tag.txt]
  - because: a `hidden-link` tag appeared outside Terraform
    confidence: high
    distinctive: true
    when:
      drift: { has: { path: [tags.hidden-link*, tags.hidden-link*.**] } }
    matches: [drift.txt]
    lookalikes: [own-tag.txt]
