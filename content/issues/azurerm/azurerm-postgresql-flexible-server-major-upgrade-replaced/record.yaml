format: 1
id: azurerm-postgresql-flexible-server-major-upgrade-replaced
title: Raising the version of a PostgreSQL flexible server replaces it instead of upgrading it
provider: hashicorp/azurerm
resourceTypes: [azurerm_postgresql_flexible_server]
attributes: [version, create_mode]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  You raise `version`, and the plan replaces the server with an empty one, though Azure can upgrade it
  in place.
rootCause: >-
  Before 3.44.0 every change of `version` forced a new server. From then on the provider upgraded in place
  only if `create_mode` was `Update`. 4.27.0 forces a new server only when the version goes down.
repro:
  steps:
    - Apply the configuration with provider 4.26.0.
    - Change `version` to 16, and plan.
  expected: The server is upgraded in place.
  actual: The server must be replaced.
  basis: reported
  validatedWith: 4.59.0
workarounds:
  - summary: Set `create_mode` to `Update` in the same edit that raises `version`.
    risk: >-
      A major upgrade cannot be undone and takes the server down for a while. Keep the line afterwards:
      on these releases, changing `create_mode` in any other run replaces the server. If `ignore_changes`
      lists `create_mode`, take it out for this run, or the server is still replaced.
    snippet: |
      create_mode = "Update"
      version     = "<the higher version>"
    from: 3.44.0
    before: 4.27.0
  - summary: Upgrade the server in the portal or with the Azure CLI, then make `version` match.
    risk: >-
      A major upgrade cannot be undone. Do not apply between the upgrade and the edit, because the lower
      version would replace the server.
resolution: fixed
versions:
  - event: seen
    version: 3.0.0
    evidence: source
  - event: fixed
    version: 4.27.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/28559
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/25184
  pullRequest: 28559
  commit: 7382a4283a0b0778d756284c980d916860fa88bf
  inferred: true
evidence: source
notes: >-
  The schema, the rule and the update were read on both sides of each change. The fix is matched to the
  thread by its subject.
signatures:
  - because: '`version` goes up and forces replacement'
    confidence: high
    when:
      change: { has: { path: version, differs: larger, forces: true } }
    matches: [replaced.txt]
    lookalikes: [downgraded.txt]
