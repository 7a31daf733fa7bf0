format: 1
id: azurerm-web-app-ip-restrictions-stay
title: Web or function app keeps its IP restrictions after the last one is removed
provider: hashicorp/azurerm
resourceTypes:
  - azurerm_linux_web_app
  - azurerm_windows_web_app
  - azurerm_linux_function_app
  - azurerm_windows_function_app
  - azurerm_linux_web_app_slot
  - azurerm_windows_web_app_slot
  - azurerm_linux_function_app_slot
  - azurerm_windows_function_app_slot
attributes: [site_config.ip_restriction, site_config.scm_ip_restriction]
symptom: ignored-change
severity: silently-wrong
defectClass: removal-ignored
summary: >-
  You delete every `ip_restriction` block, or a dynamic block produces none, and the plan reports no changes.
  The rules stay in force. Rules added in the portal to such an app go unnoticed too.
rootCause: >-
  The list was optional and computed, so having no blocks meant "keep what is there". An explicit empty list
  was sent as null, which leaves the rules alone too. 3.49.0 corrects both. After that upgrade, a plan removes
  any rule that the configuration lacks, which may open an app that was closed by hand.
repro:
  steps:
    - Apply the configuration with provider 3.42.0.
    - Delete the `ip_restriction` block, and plan.
  expected: The rule is removed.
  actual: No changes.
  basis: derived
  validatedWith: 3.42.0
workarounds:
  - summary: Delete the blocks, then remove the rules in the portal or with the Azure CLI.
    risk: >-
      The app becomes reachable from anywhere. The next refresh drops the rules from state. Writing `ip_restriction
      = []` instead plans the removal, but does not carry it out.
    before: 3.49.0
resolution: fixed
versions:
  - event: introduced
    version: 3.0.0
    evidence: source
    note: The resources arrive, with this schema.
  - event: fixed
    version: 3.49.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/20987
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/18664
  pullRequest: 20987
  commit: 69847f2a4cdaf6650e4b711d4c7d2b1bb0deb833
  inferred: true
evidence: source
notes: >-
  Checked against the schema and the code that builds the list, which all the listed types share. That Azure ignores
  a null list is inferred from the fix. The fix is matched to the thread by its subject.
signatures:
  - because: an app shows no changes, as it does when its last IP restriction is removed
    confidence: low
    when:
      all:
        - { resource: {} }
        - { noChanges: true }
    matches: [no-changes.txt]
    lookalikes: [added.txt]
