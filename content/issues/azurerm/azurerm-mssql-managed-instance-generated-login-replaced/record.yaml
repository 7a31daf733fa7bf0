format: 1
id: azurerm-mssql-managed-instance-generated-login-replaced
title: SQL managed instance with only Entra ID sign-in is replaced on every run
provider: hashicorp/azurerm
resourceTypes: [azurerm_mssql_managed_instance]
attributes: [administrator_login]
symptom: spurious-replacement
severity: destroys-data
defectClass: server-default
summary: >-
  An instance created with `azuread_authentication_only_enabled` and no `administrator_login` is replaced
  by the very next plan, with all its databases. The plan removes a login name that you never chose.
rootCause: >-
  Azure makes up an administrator login when none is given. The provider read it into an argument that
  forced a new resource and was not computed. 4.38.0 makes it computed.
repro:
  steps:
    - Apply the configuration with provider 4.37.0.
    - Plan again.
  expected: No changes.
  actual: The instance must be replaced, with `administrator_login` going to null.
  basis: derived
  validatedWith: 4.59.0
workarounds:
  - summary: Ignore the login.
    risk: Low. The login cannot be changed in place anyway.
    snippet: |
      lifecycle {
        ignore_changes = [administrator_login]
      }
resolution: fixed
versions:
  - event: introduced
    version: 4.15.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/24801
    note: The login becomes optional.
  - event: fixed
    version: 4.38.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/30263
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/pull/30263
  pullRequest: 30263
  commit: 808982743501e9ddcbc4dbd9a65447078ae63d11
evidence: source
notes: >-
  The schema was checked on every release, and the fix was read. The login in the example is invented,
  and the signature does not depend on its form.
signatures:
  - because: '`administrator_login` goes to null and forces replacement'
    confidence: high
    when:
      change: { has: { path: administrator_login, before: { is: set }, after: null, forces: true } }
    matches: [replaced.txt]
    lookalikes: [renamed.txt]
