format: 1
id: azurerm-mssql-database-hyperscale-pool-replaced
title: Hyperscale database is replaced when it moves into a Hyperscale elastic pool
provider: hashicorp/azurerm
resourceTypes: [azurerm_mssql_database]
attributes: [sku_name, elastic_pool_id]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  You set `elastic_pool_id` on a Hyperscale database and change `sku_name` to `ElasticPool`, and the plan
  replaces the database with an empty one. The database would stay on Hyperscale, so there is no need
  to.
rootCause: >-
  The provider forces a new database whenever `sku_name` stops beginning with `HS`, taking that for a
  move out of Hyperscale. A pooled database has the SKU `ElasticPool` whatever the tier of its pool, and
  the rule never looks at the pool.
repro:
  steps:
    - Apply the configuration.
    - Set `elastic_pool_id` to a Hyperscale pool and `sku_name` to `ElasticPool`, and plan.
  expected: The database moves into the pool in place.
  actual: The database must be replaced.
  basis: reported
  validatedWith: 4.59.0
workarounds:
  - summary: >-
      Move the database into the pool in the portal or with the Azure CLI, then make the configuration
      match.
    risk: >-
      Low. Do not apply between the move and the edit, or Terraform takes the database out of the pool
      again.
  - summary: Set `elastic_pool_id` and leave `sku_name` out.
    risk: >-
      `sku_name` is computed, so the plan is an update that sends only the pool. This was followed in
      the source and not run.
    snippet: |
      elastic_pool_id = "<id of the Hyperscale pool>"
      # no sku_name
    from: 3.82.0
resolution: open
versions:
  - event: seen
    version: 3.0.0
    evidence: source
  - event: seen
    version: 5.2.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/33042
evidence: source
notes: >-
  The rule was checked on every release from 3.0.0 to 5.2.0. The plan does not show the tier of the pool:
  if yours is not Hyperscale, the database really is leaving that tier and the workarounds do not apply.
signatures:
  - because: '`sku_name` goes from Hyperscale to `ElasticPool` and forces replacement'
    confidence: high
    distinctive: true
    when:
      change: { has: { path: sku_name, before: { like: HS_* }, after: ElasticPool, forces: true } }
    matches: [replaced.txt]
    lookalikes: [left-hyperscale.txt]
