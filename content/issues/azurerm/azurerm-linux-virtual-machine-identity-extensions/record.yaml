format: 1
id: azurerm-linux-virtual-machine-identity-extensions
title: Changing the identity of a Linux virtual machine fails if it has an extension
provider: hashicorp/azurerm
resourceTypes: [azurerm_linux_virtual_machine]
attributes: [identity]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  Adding or changing `identity` on a machine that has extensions fails with an error about incorrect segment
  lengths. The extension need not be managed by Terraform.
rootCause: >-
  To be able to remove identities, 4.25.0 began to read the whole machine and send it back. That includes
  its extensions as nested resources, which Azure refuses. 4.31.0 leaves them out.
repro:
  steps:
    - Apply the configuration with provider 4.26.0.
    - Add an `identity` block of type `SystemAssigned`, and apply.
  expected: The machine gets an identity.
  actual: The update fails with an error about segment lengths.
  basis: reported
  validatedWith: 4.59.0
workarounds:
  - summary: >-
      Change the identity in the portal or with `az vm identity`, and make the configuration match.
    risk: Low. Terraform then has no identity change to send.
  - summary: Stay on 4.24.0.
    risk: That release may not remove a user-assigned identity that you take off the list.
    from: 4.25.0
resolution: fixed
versions:
  - event: introduced
    version: 4.25.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/29157
  - event: fixed
    version: 4.31.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/29717
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/29276
  pullRequest: 29717
  commit: d5c1deb9fed70f8b85a6baf089914299e6606f2f
evidence: source
notes: >-
  The update was checked on every release; Windows machines do not use this code. Azure's wording in the
  example is as pull request 29336 reports it.
signatures:
  - because: an identity update was refused over the segments of a nested resource's name
    confidence: high
    distinctive: true
    when:
      error: { says: [updating identity for Linux, has incorrect segment lengths] }
    matches: [error.txt]
    lookalikes: [forbidden.txt]
