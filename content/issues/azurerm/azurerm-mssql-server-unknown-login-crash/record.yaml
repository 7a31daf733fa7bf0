format: 1
id: azurerm-mssql-server-unknown-login-crash
title: Planning a SQL server crashes the provider when administrator_login is not known yet
provider: hashicorp/azurerm
resourceTypes: [azurerm_mssql_server]
attributes: [administrator_login]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  On 4.21.0 and 4.21.1 the plan crashes with "value is unknown" if `administrator_login` comes from something
  that is still to be created, such as a random name or a new secret. Other resources in the run report
  that the plugin did not respond.
rootCause: >-
  A new check that a login comes with a password read the login as a string without asking whether it
  was known. 4.21.1 added a guard for a missing value only; 4.22.0 stops reading the string.
repro:
  steps:
    - Plan the configuration with provider 4.21.1, with an empty state.
  expected: A plan to create both resources.
  actual: The provider panics in `msSqlAdministratorLoginPassword`.
  basis: derived
  validatedWith: 4.59.0
workarounds:
  - summary: Apply the resource that produces the login first, with `-target`, and then the rest.
    risk: Low. It takes an extra run whenever that resource is created.
    snippet: |
      terraform apply -target=<address of the resource that produces the login>
resolution: fixed
versions:
  - event: introduced
    version: 4.21.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/28818
  - event: fixed
    version: 4.22.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/28949
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/pull/28949
  pullRequest: 28949
  commit: ceed8b8fde03a08eddc95fe275ec60ecb55d411b
evidence: source
notes: >-
  Both fixes were read, and the failing call was checked on every release. The stack in the example is
  derived from the source.
signatures:
  - because: the provider crashed in its check of the administrator login
    confidence: high
    distinctive: true
    when:
      frame: { function: mssql.msSqlAdministratorLoginPassword }
    matches: [panic.txt]
    lookalikes: [login-refused.txt]
