format: 1
id: azurerm-mssql-database-enclave-type-replaced
title: >-
  After the upgrade to 5.0, a SQL database or elastic pool is replaced because enclave_type goes to null
provider: hashicorp/azurerm
resourceTypes: [azurerm_mssql_database, azurerm_mssql_elasticpool]
attributes: [enclave_type]
symptom: upgrade-regression
severity: destroys-data
defectClass: server-default
summary: >-
  On 5.x, a database or pool is replaced if Azure holds an enclave type that the configuration does not
  mention. You may never have chosen one: releases from 3.84.0 until 3.98.0 sent `Default` for databases
  and pools that left the argument out. Applying the plan deletes the database.
rootCause: >-
  Since 3.98.0 the provider has had a rule that forces a new resource when `enclave_type` is removed.
  It never fired, because the argument was computed. 5.0.0 stops computing it, so any value that Azure
  reports now looks like one that you deleted.
repro:
  steps:
    - Apply the configuration with provider 3.97.1.
    - Upgrade to 5.2.0, and plan.
  expected: No changes.
  actual: The database must be replaced, with `enclave_type` going from "Default" to null.
  basis: derived
  validatedWith: 3.62.1
workarounds:
  - summary: Set `enclave_type` to the value on the left of the arrow.
    risk: Low, but the line must stay, since deleting it brings the replacement back.
    snippet: |
      enclave_type = "<old value in your plan>"
  - summary: In a module that serves databases with and without a value, ignore the argument.
    risk: Later edits to it are ignored too.
    snippet: |
      lifecycle {
        ignore_changes = [enclave_type]
      }
resolution: open
versions:
  - event: introduced
    version: 5.0.0
    evidence: source
  - event: seen
    version: 5.2.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/pull/25508
evidence: source
notes: >-
  The schema, the rule and the read were checked in both resources. No report was found; the link is the
  change that added the rule, which also describes the `Default` that earlier releases sent. The upgrade
  guide says that the argument is no longer computed, but not that this replaces anything. Deleting the
  line yourself gives the same plan, which the resource's documentation describes as intended.
signatures:
  - because: '`enclave_type` goes from `Default` to null and forces replacement'
    confidence: high
    distinctive: true
    when:
      change: { has: { path: enclave_type, before: Default, after: null, forces: true } }
    matches: [replaced.txt]
    lookalikes: [enabled.txt]
  - because: '`enclave_type` goes from `VBS` to null and forces replacement'
    confidence: medium
    distinctive: true
    when:
      change: { has: { path: enclave_type, before: VBS, after: null, forces: true } }
    matches: [vbs.txt]
    lookalikes: [enabled.txt]
