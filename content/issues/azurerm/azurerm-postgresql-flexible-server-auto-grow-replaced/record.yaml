format: 1
id: azurerm-postgresql-flexible-server-auto-grow-replaced
title: PostgreSQL flexible server is replaced after its storage has grown by itself
provider: hashicorp/azurerm
resourceTypes: [azurerm_postgresql_flexible_server]
attributes: [storage_mb, auto_grow_enabled]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  With `auto_grow_enabled = true` and `storage_mb` set, Azure enlarges the storage as it fills. From 4.27.0 the
  next plan replaces the server, and every database on it, to get back to the configured size. Earlier releases
  stopped with an error instead.
rootCause: >-
  Storage cannot shrink, and 4.27.0 made a smaller `storage_mb` force a new server. The rule does not look at
  `auto_grow_enabled`, so growth that you allowed counts as a request to shrink.
repro:
  steps:
    - Apply the configuration.
    - Load data until the storage grows, and plan.
  expected: No changes.
  actual: The server must be replaced, with `storage_mb` going from 65536 to 32768.
  basis: derived
  validatedWith: 4.74.0
workarounds:
  - summary: Raise `storage_mb` to the size on the left of the arrow.
    risk: >-
      It holds only until the storage grows again, so add `prevent_destroy` to make the next time an error. If
      you set `storage_tier`, check that it is valid for the new size.
    snippet: |
      storage_mb = "<old size in your plan>"

      lifecycle {
        prevent_destroy = true
      }
  - summary: Ignore the size on servers that grow by themselves.
    risk: >-
      Raising the number no longer enlarges the storage. If you set `storage_tier`, the plan fails once that tier
      is too low for the grown size.
    snippet: |
      lifecycle {
        ignore_changes = [storage_mb]
      }
resolution: open
versions:
  - event: introduced
    version: 4.27.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/29309
  - event: seen
    version: 5.2.0
    evidence: source
    note: The rule still ignores automatic growth.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/29463
evidence: source
notes: >-
  The rule was read in 5.2.0. The thread was closed as a question, with no change to the provider. If you lowered
  the number yourself, the replacement is expected.
signatures:
  - because: '`storage_mb` gets smaller and forces replacement, as it does after automatic growth'
    confidence: medium
    when:
      change: { has: { path: storage_mb, differs: smaller, forces: true } }
    matches: [replaced.txt]
    lookalikes: [enlarged.txt]
  - because: the storage grew outside Terraform
    confidence: low
    when:
      drift: { has: { path: storage_mb, differs: larger } }
    matches: [grown.txt]
    lookalikes: [enlarged.txt]
