format: 1
id: google-sql-database-instance-disk-autoresize-replaced
title: Cloud SQL instance is replaced after its disk has grown by itself
provider: hashicorp/google
resourceTypes: [google_sql_database_instance]
attributes: [settings.disk_size, settings.disk_autoresize]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  With `disk_size` set and `disk_autoresize` on, which is the default, Cloud SQL enlarges the disk as it fills.
  The next plan takes the size back to the configured number and replaces the instance to do so, with all its
  databases.
rootCause: >-
  The provider forced a new instance on any decrease of `disk_size`, without asking who had increased it. From
  7.4.0 it ignores a smaller configured size while automatic growth is on. With growth off, a decrease still replaces
  the instance.
repro:
  steps:
    - Apply the configuration with provider 7.3.0.
    - Load data until the disk grows, and plan.
  expected: No changes.
  actual: The instance must be replaced, with `disk_size` going from the grown size back to 10.
  basis: derived
  validatedWith: 7.9.0
workarounds:
  - summary: >-
      Delete `disk_size` from the configuration. The provider then accepts whatever size the disk has.
    risk: >-
      A new instance made from this code starts at the default size. Keep `deletion_protection` on in any case.
  - summary: If new instances need a starting size, keep the argument and ignore later changes to it.
    risk: Raising the number no longer enlarges the disk.
    snippet: |
      lifecycle {
        ignore_changes = [settings[0].disk_size]
      }
resolution: fixed
versions:
  - event: seen
    version: 3.0.0
    evidence: source
    note: The oldest release examined. The first thread is older still.
  - event: fixed
    version: 7.4.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/24399
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/4579
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/9845
    - https://github.com/terraform-google-modules/terraform-google-sql-db/issues/85
  pullRequest: 24399
  commit: 8f745c0ceffada1296bc74101332b567b180040a
  inferred: true
evidence: source
notes: >-
  The rule was checked on every release from 3.0.0. The fix is matched to the threads by what it does. If you
  lowered the number yourself, the replacement is expected.
signatures:
  - because: '`disk_size` gets smaller and forces replacement, as it does after automatic growth'
    confidence: medium
    when:
      change:
        has:
          all:
            - { path: settings.disk_size, differs: smaller }
            - none:
                - path: settings.disk_autoresize
                  value: false
                  action: [same, change, add]
    matches: [replaced.txt]
    lookalikes: [enlarged.txt]
  - because: the disk grew outside Terraform, or the configuration fixes its size while it may grow
    confidence: low
    when:
      any:
        - { drift: { has: { path: settings.disk_size, differs: larger } } }
        - config:
            has:
              all:
                - { path: settings.disk_size }
                - { none: [{ path: settings.disk_autoresize, value: false }] }
    matches: [grown.txt]
    lookalikes: [enlarged.txt]
