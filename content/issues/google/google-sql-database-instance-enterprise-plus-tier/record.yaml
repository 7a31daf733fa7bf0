format: 1
id: google-sql-database-instance-enterprise-plus-tier
title: Creating a PostgreSQL 16 instance fails with Invalid Tier for an edition you did not choose
provider: hashicorp/google
resourceTypes: [google_sql_database_instance]
attributes: [settings.edition, settings.tier]
symptom: apply-error
severity: blocks-apply
defectClass: server-default
summary: >-
  A new instance on PostgreSQL 16 or later, with a shared-core or custom tier and no `edition`, is refused with
  "Invalid Tier … for (ENTERPRISE_PLUS) Edition". The same configuration works with provider 5.3.0 to 6.8.0.
rootCause: >-
  Cloud SQL defaults those database versions to Enterprise Plus, which has its own machine types. For a time the
  provider sent `ENTERPRISE` when you named no edition. 6.9.0 leaves the choice to the service again, and the
  documentation now says so.
repro:
  steps:
    - Apply the configuration.
  expected: A small Enterprise instance is created.
  actual: The apply fails with error 400.
  basis: reported
  validatedWith: 7.33.0
workarounds:
  - summary: Name the edition, on read replicas too.
    risk: >-
      None for a new instance. Taking the error's advice instead, and moving to a `db-perf-optimized` tier, costs
      far more.
    snippet: |
      settings {
        edition = "ENTERPRISE"
        tier    = "<your tier>"
      }
    from: 4.74.0
resolution: by-design
versions:
  - event: seen
    version: 4.69.1
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-google/issues/20498
  - event: fixed
    version: 5.3.0
    evidence: source
    note: The provider defaults `edition` to `ENTERPRISE`.
  - event: introduced
    version: 6.9.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/19977
    note: The default is removed.
  - event: seen
    version: 7.45.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/20498
  duplicates:
    - https://github.com/GoogleCloudPlatform/cloud-foundation-fabric/issues/2946
evidence: source
notes: >-
  The default was checked on every release. The thread is closed, and a later change to the documentation confirms the
  behaviour. If you did ask for Enterprise Plus, the error is right and the tier is wrong. Before 4.74.0 there is no
  `edition` argument, and no workaround is known.
signatures:
  - because: Cloud SQL refuses the tier for the Enterprise Plus edition
    confidence: high
    distinctive: true
    when:
      error: { says: Invalid Tier*for (ENTERPRISE_PLUS) Edition }
    matches: [error.txt]
    lookalikes: [taken.txt]
