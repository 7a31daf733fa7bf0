format: 1
id: azurerm-kubernetes-node-pool-rotation-image-refused
title: Rotating an AKS node pool fails because its NodeImageVersion is not accepted
provider: hashicorp/azurerm
resourceTypes: [azurerm_kubernetes_cluster_node_pool]
attributes: [temporary_name_for_rotation, vm_size]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  A change that goes through `temporary_name_for_rotation`, such as a new `vm_size`, fails while creating
  the temporary pool. Azure says that the `NodeImageVersion` is not accepted, though you never set one.
  The old pool is still running at that point.
rootCause: >-
  The provider built the temporary pool, and then the new one, from a copy of the existing pool. The copy
  included the old pool's node image version, which Azure can refuse for a new pool. 4.43.0 leaves it
  out.
repro:
  steps:
    - Apply the configuration with provider 4.42.0, and wait until AKS has a newer node image.
    - Change `vm_size`, and apply.
  expected: The pool is rotated onto the new size.
  actual: Creating the temporary pool fails.
  basis: reported
  validatedWith: 4.59.0
workarounds:
  - summary: >-
      Undo the edit, add a second pool with another name and the new settings, and remove the old pool
      once the workloads have moved.
    risk: >-
      Removing the old pool deletes its nodes and their local data. Anything that selects the pool by
      name must be changed.
    destructive: true
resolution: fixed
versions:
  - event: introduced
    version: 4.16.0
    evidence: source
    note: Rotation arrives for extra pools, with this code.
  - event: fixed
    version: 4.43.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/30416
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/30395
  pullRequest: 30416
  commit: 070378b0ae78a1d2493b48ddde68812c1f8a6654
  inferred: true
evidence: source
notes: >-
  The copy was checked on every release. The fix also touches the default pool, but that one is built
  from the configuration and had no image version to send. The example has the message that the AKS documentation
  gives for such a refusal, without the other fields of Azure's answer. The signature asks only for the
  words in the thread's title. That the image must be an older one is inferred.
signatures:
  - because: Azure refused the temporary pool's node image version
    confidence: high
    distinctive: true
    when:
      error: { says: [creating temporary, NodeImageVersion*not accepted] }
    matches: [error.txt]
    lookalikes: [quota.txt]
