format: 1
id: azurerm-public-ip-policy-ip-tags-replaced
title: Public IP address is replaced to remove an IP tag that the subscription added
provider: hashicorp/azurerm
resourceTypes: [azurerm_public_ip]
attributes: [ip_tags]
symptom: spurious-replacement
severity: destroys-data
defectClass: injected-members
summary: >-
  In subscriptions where a policy stamps public addresses with an IP tag such as `FirstPartyUsage`, every plan
  replaces the address to take the tag off. If the address is in use, the apply fails with `PublicIPAddressCannotBeDeleted`.
  If it is not, you lose the address and the new one is tagged again.
rootCause: >-
  IP tags cannot be changed on an existing address, so `ip_tags` forces a new resource. It is not computed, so
  a tag added as the address was created counts as one that you want removed.
repro:
  steps:
    - Apply the configuration in a subscription with such a policy, then plan.
  expected: No changes.
  actual: The address must be replaced, with `ip_tags` losing `FirstPartyUsage`.
  basis: derived
  validatedWith: 4.74.0
workarounds:
  - summary: Declare the tag exactly as the plan shows it.
    risk: >-
      Low in that subscription. The same code may be refused in one that is not allowed the tag, so pass it in
      as a variable.
    snippet: |
      ip_tags = {
        FirstPartyUsage = "<old value in your plan>"
      }
resolution: open
versions:
  - event: introduced
    version: 2.56.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/11270
    note: The argument arrives, forcing a new resource.
  - event: seen
    version: 5.2.0
    evidence: source
upstream:
  issue: https://github.com/Azure/terraform-azurerm-avm-ptn-alz-connectivity-hub-and-spoke-vnet/pull/150
evidence: source
notes: >-
  The report is a pull request against a module, and none was found against the provider. The schema was checked
  up to 5.2.0.
signatures:
  - because: a `FirstPartyUsage` IP tag is removed, and that forces replacement
    confidence: high
    distinctive: true
    when:
      change: { has: { path: ip_tags.FirstPartyUsage, action: remove, forces: true } }
    matches: [replaced.txt]
    lookalikes: [routing.txt]
