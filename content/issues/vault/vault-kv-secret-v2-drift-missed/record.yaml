format: 1
id: vault-kv-secret-v2-drift-missed
title: A KV secret that was changed outside Terraform is not noticed or put back
provider: hashicorp/vault
resourceTypes: [vault_kv_secret_v2]
attributes: [data_json]
symptom: undetected-drift
severity: silently-wrong
defectClass: drift-missed
summary: >-
  After someone writes other values to the secret, the plan says "No changes", even with `disable_read =
  false`. Vault keeps the values that are not in the configuration.
rootCause: >-
  The read does not copy the secret into `data_json`, so there is nothing to compare. Release 4.2.0 added
  that, and 5.0.0 took it out again when it added the write-only `data_json_wo`.
repro:
  steps:
    - Apply the configuration.
    - Write another value to the secret with the Vault CLI or API, then plan.
  expected: An update that restores the value.
  actual: No changes.
  basis: run
workarounds:
  - summary: To restore the configured values, run `terraform apply -replace=<address of the secret>`.
    risk: >-
      The current version is deleted before the new one is written. With `delete_all_versions = true`, the
      whole history is lost. Later changes still go unnoticed.
    destructive: true
resolution: open
versions:
  - event: seen
    version: 3.7.0
    evidence: source
  - event: fixed
    version: 4.2.0
    evidence: source
    note: >-
      The next apply writes the configured values over any that were set outside Terraform, so copy those that you
      need into the configuration first. Only 4.x has the fix.
  - event: introduced
    version: 5.0.0
    evidence: source
  - event: seen
    version: 5.11.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-vault/issues/2534
  duplicates:
    - https://github.com/hashicorp/terraform-provider-vault/issues/2184
evidence: source
notes: >-
  The read was compared on every release from 3.7.0. The removal in 5.0.0 may be meant to keep secrets out of
  state, but the documentation of 5.11.0 still promises drift detection.
signatures:
  - because: the plan is empty, and would be so even if the secret had been changed
    confidence: low
    when:
      all:
        - resource:
            did: refresh
        - noChanges: true
    matches: [no-changes.txt]
    lookalikes: [updated.txt]
