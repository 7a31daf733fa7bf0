format: 1
id: ibm-database-import-key-protect-replaced
title: An imported database with a customer-managed key is planned for replacement
provider: ibm-cloud/ibm
resourceTypes: [ibm_database]
attributes: [key_protect_instance, key_protect_key]
symptom: import-diff
severity: destroys-data
defectClass: never-read-back
summary: >-
  After you import an encrypted database, the plan adds `key_protect_key` and `key_protect_instance`, and both force
  replacement. Applying deletes the database that you just imported.
rootCause: >-
  Both arguments are sent at creation and never read back, so an import leaves them empty. 1.72.0 did read them, but
  that replaced other people's databases and was undone in 1.73.0.
repro:
  steps:
    - Import a database that was created with your own key into the configuration.
    - Plan.
  expected: No changes.
  actual: The database must be replaced, with `+ key_protect_key` as the reason.
  basis: derived
workarounds:
  - summary: >-
      Keep the arguments, and ignore changes to them and to `backup_encryption_key_crn`, which is not imported either
      and also forces replacement. First check in the console that the database does use that key.
    risk: >-
      Terraform no longer tells you if the configured key differs from the real one. Leaving the arguments out also
      stops the replacement, but a rebuilt database would then not use your key.
    snippet: |
      lifecycle {
        ignore_changes = [key_protect_instance, key_protect_key, backup_encryption_key_crn]
      }
resolution: open
versions:
  - event: seen
    version: 1.71.3
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.71.3/ibm/service/database/resource_ibm_database.go
  - event: seen
    version: 1.73.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5870
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/database/resource_ibm_database.go
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5798
evidence: source
notes: >-
  1.72.x reads the keys back and should not show this, but it is not listed as a fix, because it replaces databases
  that do not set the arguments. The upstream link is that release's pull request, which is the only report. The plan
  and the workaround are derived from the source. Adding a key to an unencrypted database gives the same plan, and
  there the replacement is real.
signatures:
  - because: >-
      the key is missing from state and forces replacement, as after an import; if you are adding encryption to
      something that has none, the replacement is real
    confidence: medium
    distinctive: true
    when:
      change:
        has:
          path: [key_protect_instance, key_protect_key]
          before: { is: empty }
          after: { is: set }
          forces: true
    matches: [imported.txt, fragment.txt]
    lookalikes: [tagged.txt]
  - because: the key is missing from what is being imported, and forces replacement
    confidence: high
    when:
      change: { imported: true, has: { all: [{ path: key_protect_key, before: { is: empty }, after: { is: set }, forces: true }] } }
    matches: [import-block.txt]
    lookalikes: [tagged.txt]
