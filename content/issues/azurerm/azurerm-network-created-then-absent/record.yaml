format: 1
id: azurerm-network-created-then-absent
title: A subnet or network association is reported absent just after it was created
provider: hashicorp/azurerm
resourceTypes:
  - azurerm_subnet
  - azurerm_subnet_route_table_association
  - azurerm_network_interface_security_group_association
attributes: []
symptom: apply-error
severity: blocks-apply
defectClass: vanishing-resource
summary: >-
  Now and then an apply stops with "Provider produced inconsistent result after apply" and "Root object was present,
  but now absent" on a subnet or one of these associations. Others of the same kind in the same run succeed. The
  object is missing from state, though it may well exist in Azure.
rootCause: null
repro:
  steps:
    - Apply the configuration. The failure is intermittent, so most runs succeed.
  expected: Every subnet and association is created.
  actual: One of them fails with the error, and is not saved to state.
  basis: reported
  validatedWith: 4.74.0
workarounds:
  - summary: Look in Azure. If the object is there, import it; if not, apply again.
    risk: >-
      Low. Do not delete a subnet to get past "already exists" without checking what has been attached to it.
      An association is imported by the id of its subnet, or for an interface by the two ids joined with a bar.
resolution: open
versions:
  - event: seen
    version: 2.71.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/13016
  - event: seen
    version: 3.46.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/20817
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/33003
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/13016
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/20817
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/29653
evidence: thread
notes: >-
  The message means that the provider's read straight after the create found nothing. Whether Azure answered from
  stale data or another write undid the first is not established, and the threads may not share one cause. The
  newest is open and names 5.x without an exact release; the others are closed, and only their opening reports
  were read in part.
signatures:
  - because: the object was created and then could not be found
    confidence: high
    when:
      error: { says: 'was present, but now absent' }
    matches: [error.txt]
    lookalikes: [overlap.txt]
