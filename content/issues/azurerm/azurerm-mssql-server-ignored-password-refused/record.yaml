format: 1
id: azurerm-mssql-server-ignored-password-refused
title: SQL server plan demands an administrator password that is listed in ignore_changes
provider: hashicorp/azurerm
resourceTypes: [azurerm_mssql_server]
attributes: [administrator_login, administrator_login_password]
symptom: upgrade-regression
severity: blocks-apply
defectClass: null
summary: >-
  Every plan fails with a demand for `administrator_login_password`, though the configuration has one
  or needs none. It happens when the password is in `ignore_changes` and state holds none, as after an
  import. It also happens when `administrator_login` is ignored on a server that uses only Entra ID.
rootCause: >-
  A plan-time check required a password whenever a login was configured. For an ignored argument, Terraform
  hands the provider the value in state, so the check saw a missing password or the login that Azure made
  up. 4.24.0 runs the check only when it creates a server.
repro:
  steps:
    - Import an existing server into the configuration with provider 4.23.0.
    - Plan.
  expected: No changes.
  actual: The plan fails, asking for a password.
  basis: derived
  validatedWith: 4.59.0
workarounds:
  - summary: If you do not set `administrator_login`, take it out of `ignore_changes`.
    risk: Low. The argument is computed, so leaving it unset plans no change.
  - summary: Stay on 4.20.0.
    risk: >-
      That release has no `administrator_login_password_wo`. Taking the password out of `ignore_changes`
      also ends the error, but sets the real password to the one in your configuration.
    from: 4.21.0
resolution: fixed
versions:
  - event: introduced
    version: 4.21.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/28818
  - event: fixed
    version: 4.24.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/29107
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/28982
  pullRequest: 29107
  commit: 9dc11b281f4770e1c7e6fd86e785a9b3d29e46d9
  inferred: true
evidence: source
notes: >-
  The check was read on every release. The thread names 4.20.0, but the check is not in that release.
  A new server with a login and no password rightly gets the same message.
signatures:
  - because: the plan demands a password for the administrator login
    confidence: medium
    distinctive: true
    when:
      error: { says: administrator_login_password_wo` to be set when `administrator_login` is specified }
    matches: [error.txt]
    lookalikes: [entra-only.txt]
