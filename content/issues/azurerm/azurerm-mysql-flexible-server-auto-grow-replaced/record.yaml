format: 1
id: azurerm-mysql-flexible-server-auto-grow-replaced
title: MySQL flexible server is replaced after its storage has grown by itself
provider: hashicorp/azurerm
resourceTypes: [azurerm_mysql_flexible_server]
attributes: [storage.size_gb, storage.auto_grow_enabled]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  Storage grows automatically unless you turn that off. Once it has grown past the `size_gb` in your configuration,
  the next plan replaces the server and deletes its databases.
rootCause: >-
  Azure cannot shrink storage, so the provider forces a new server whenever `size_gb` goes down. It reads
  the grown size into state, and the rule does not look at `auto_grow_enabled`.
repro:
  steps:
    - Apply the configuration.
    - Fill the server until its storage grows, or enlarge it in the portal, and plan.
  expected: The server is kept.
  actual: The server must be replaced, with `size_gb` going back to 20.
  basis: derived
  validatedWith: 4.59.0
workarounds:
  - summary: Delete `size_gb`, or ignore it, so that Azure alone sets the size.
    risk: >-
      You can no longer enlarge the storage through Terraform. Without `size_gb`, a new server gets the
      size that Azure picks.
    snippet: |
      lifecycle {
        ignore_changes = [storage[0].size_gb]
      }
  - summary: Raise `size_gb` to the value on the left of the arrow.
    risk: The replacement returns the next time the storage grows.
resolution: open
versions:
  - event: introduced
    version: 3.95.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/25074
  - event: seen
    version: 5.2.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/pull/25074
evidence: source
notes: >-
  The rule was checked on every release, and the schema and the read on 5.2.0. No report was found; the
  link is the change that added the rule. That Azure reports the grown size in this field is inferred.
  Lowering the size yourself gives the same plan, and does need
  a new server.
signatures:
  - because: '`size_gb` gets smaller and forces replacement, as it does after automatic growth'
    confidence: medium
    when:
      change: { has: { path: storage.size_gb, differs: smaller, forces: true } }
    matches: [replaced.txt]
    lookalikes: [enlarged.txt]
