format: 1
id: azurerm-cosmosdb-sql-container-partition-key-version-replaced
title: Cosmos DB container is replaced when partition_key_version is set to the 1 it already has
provider: hashicorp/azurerm
resourceTypes: [azurerm_cosmosdb_sql_container]
attributes: [partition_key_version]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  If a container was made without `partition_key_version` and you, or a new version of a module, then write `partition_key_version
  = 1`, the plan replaces the container and loses its documents. Azure can make that change in place.
rootCause: >-
  Azure reports no version for such a container, and any change to the argument forced a new resource. The fix
  exempts the one change that Azure allows, from unset to 1. Going to 2 still replaces the container, and has
  to.
repro:
  steps:
    - Apply the configuration with provider 4.6.0.
    - Add `partition_key_version = 1`, and plan.
  expected: An update in place.
  actual: The container must be replaced.
  basis: derived
  validatedWith: 4.67.0
workarounds:
  - summary: Leave the argument out, or pass null, for containers that were made without it.
    risk: >-
      None if state holds no version. If it holds one, as it does once 1 has been applied on 4.7.0 or later,
      leaving the argument out replaces the container.
resolution: fixed
versions:
  - event: introduced
    version: 2.40.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/9496
    note: The argument arrives, forcing a new resource.
  - event: fixed
    version: 4.7.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/27692
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/pull/27692
  pullRequest: 27692
evidence: source
notes: >-
  Checked against the schema and the fixing pull request, whose author tested Azure's behaviour. No issue thread
  was found.
signatures:
  - because: '`partition_key_version` goes from unset to 1 and forces replacement'
    confidence: high
    when:
      change:
        has:
          path: partition_key_version
          before: { oneOf: [null, 0] }
          after: 1
          forces: true
    matches: [replaced.txt]
    lookalikes: [large-keys.txt]
