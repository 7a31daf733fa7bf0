format: 1
id: azurerm-network-security-rule-source-ports-crash
title: Changing source_port_ranges on a network security rule crashes the provider
provider: hashicorp/azurerm
resourceTypes: [azurerm_network_security_rule]
attributes: [source_port_ranges]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  Any update that changes `source_port_ranges` crashes the provider during the apply, with "interface
  {} is string, not *schema.Set". The rule is left as it was.
rootCause: >-
  The update read `destination_port_range`, a string, where it meant the set `source_port_ranges`. 3.114.0
  reads the right argument.
repro:
  steps:
    - Apply the configuration with provider 3.113.0.
    - Add a port to `source_port_ranges`, and apply.
  expected: The rule is updated.
  actual: The provider panics.
  basis: derived
  validatedWith: 3.62.1
workarounds:
  - summary: Change the ports in the portal or with the Azure CLI, and make the configuration match.
    risk: Low. Terraform then has no change to send.
  - summary: Replace the rule, since creating one works.
    risk: >-
      The rule is missing for a moment, so traffic that it allows or denies is treated differently until
      it is back.
    snippet: |
      terraform apply -replace=<address of the rule>
    destructive: true
resolution: fixed
versions:
  - event: introduced
    version: 3.111.0
    evidence: source
  - event: fixed
    version: 3.114.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/26883
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/pull/26883
  pullRequest: 26883
  commit: ee583daa2bf9021fec5f8c7a1f496a5778cacea0
evidence: source
notes: >-
  The faulty line was checked on every release, and the fix was read. The stack in the example is derived
  from the source.
signatures:
  - because: the provider took a string for a set while it updated a rule
    confidence: high
    distinctive: true
    when:
      all:
        - { frame: { function: network.resourceNetworkSecurityRuleUpdate } }
        - { error: { says: 'interface {} is string, not' } }
    matches: [panic.txt]
    lookalikes: [ports.txt]
