format: 1
id: azurerm-mssql-database-leaving-serverless-refused
title: >-
  SQL database cannot leave the serverless tier, because of a min_capacity that you did not set
provider: hashicorp/azurerm
resourceTypes: [azurerm_mssql_database]
attributes: [min_capacity, auto_pause_delay_in_minutes, sku_name]
symptom: apply-error
severity: blocks-apply
defectClass: null
summary: >-
  Moving a serverless database to a provisioned SKU or an elastic pool fails in the plan. The error says
  that `min_capacity` or `auto_pause_delay_in_minutes` is only for serverless databases, even after you
  delete both. On 4.48.0, Hyperscale serverless SKUs are refused too.
rootCause: >-
  Both arguments are computed, so deleting them keeps the values in state. The check looked at those values
  instead of the configuration. 4.59.0 looks only at what you wrote.
repro:
  steps:
    - Apply the configuration with provider 4.57.0.
    - Change `sku_name` to `GP_Gen5_2`, delete the two serverless arguments, and plan.
  expected: The SKU is updated in place.
  actual: The plan fails on `min_capacity`.
  basis: reported
  validatedWith: 4.59.0
workarounds:
  - summary: >-
      Change the SKU in the portal or with the Azure CLI, then make the configuration match and delete
      both arguments.
    risk: >-
      The change is made outside Terraform. It relies on Azure no longer reporting the two values afterwards.
  - summary: Stay on 4.47.0 for the run that changes the SKU.
    risk: >-
      Do not do this to move a Hyperscale database to `ElasticPool` or any other SKU that does not begin
      with `HS`. The provider replaces it with an empty database, and so do the releases with the fix.
      The configuration must not use anything that a later release added.
    from: 4.48.0
resolution: fixed
versions:
  - event: introduced
    version: 4.48.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/30790
  - event: fixed
    version: 4.59.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/31690
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/31638
  pullRequest: 31690
  commit: 438fb94a8cb3cbce13d197452f6ef6d8d5f1944b
  inferred: true
evidence: source
notes: >-
  All four forms of the check were read. 4.49.0 accepts Hyperscale serverless, and 4.50.0 accepts a delay
  of -1. If your configuration does set a positive value on a SKU that is not serverless, the error is
  right.
signatures:
  - because: a serverless setting is refused, as it is when only state still holds it
    confidence: medium
    distinctive: true
    when:
      error: { says: should only be specified when using a serverless database }
    matches: [error.txt]
    lookalikes: [licence.txt]
