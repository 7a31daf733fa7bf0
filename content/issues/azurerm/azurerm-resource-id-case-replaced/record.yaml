format: 1
id: azurerm-resource-id-case-replaced
title: A resource is replaced because an Azure id differs only in letter case
provider: hashicorp/azurerm
resourceTypes: [azurerm_*]
attributes: [remote_virtual_network_id, subnet_id, resource_group_name]
symptom: spurious-replacement
severity: destroys-data
defectClass: normalised-value
summary: >-
  An argument that holds another resource's id forces replacement, though the old and new ids differ only in case,
  most often in the resource group's name. It has been reported on peerings, private endpoints, subnet associations,
  firewalls and virtual machines, often just after an import or a provider upgrade.
rootCause: >-
  Azure ignores case in ids, and its services do not all return a name as it was first written. The provider compares
  most ids letter for letter. Its releases correct the fixed words of ids one argument at a time, but cannot know
  the right case of your own names.
repro:
  steps:
    - Create a virtual network in a resource group named `RG-Hub`.
    - >-
      Apply the configuration, which takes that network's id, and plan again. The fault needs Azure to answer
      with the group's name in another case, which you cannot bring about at will.
  expected: No changes.
  actual: >-
    The peering must be replaced, because the id has `rg-hub` on one side and `RG-Hub` on the other.
  basis: reported
  validatedWith: 4.74.0
workarounds:
  - summary: Make the configuration produce the spelling on the left of the arrow.
    risk: Low, but Azure has changed its spelling before, and the diff then returns the other way round.
    snippet: |
      # Use a part that occurs once in the id.
      # Do not put slashes at both ends, which would make it a regular expression.
      remote_virtual_network_id = replace(var.hub_network_id, "<new spelling>", "<old spelling>")
  - summary: If the spelling keeps changing, ignore changes to that one argument.
    risk: >-
      Pointing the argument at a different resource is then ignored too, and takes an explicit `-replace`.
resolution: open
versions:
  - event: seen
    version: 2.48.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/8289
  - event: seen
    version: 3.90.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/24808
  - event: seen
    version: 5.2.0
    evidence: source
    note: A peering's `remote_virtual_network_id` is still compared exactly.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/8289
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/24808
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/10077
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/24893
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/24983
evidence: source
notes: >-
  This is a family of faults, so the versions say only that some resource has it. The first thread is closed and
  its plan line does not name a resource type; later ones are open. Only the peering was checked in the source.
signatures:
  - because: an Azure id forces replacement, and differs only in letter case
    confidence: high
    distinctive: true
    when:
      change:
        has:
          path: ['**.*_id', '**.*_ids']
          before: { like: /subscriptions/* }
          differs: case
          forces: true
    matches: [replaced.txt, line.txt]
    lookalikes: [repointed.txt]
  - because: >-
      the resource group's name forces replacement, and differs only in letter case, which Azure ignores
    confidence: medium
    when:
      change: { has: { path: resource_group_name, differs: case, forces: true } }
    matches: [group-name.txt]
    lookalikes: [repointed.txt]
