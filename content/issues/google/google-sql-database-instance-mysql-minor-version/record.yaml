format: 1
id: google-sql-database-instance-mysql-minor-version
title: Cloud SQL plans to take MySQL back to MYSQL_8_0 after an automatic minor upgrade
provider: hashicorp/google
resourceTypes: [google_sql_database_instance]
attributes: [database_version]
symptom: perpetual-diff
severity: noise
defectClass: normalised-value
summary: >-
  After Cloud SQL has upgraded a MySQL 8.0 instance by itself, the plan changes `database_version` from a name
  such as `MYSQL_8_0_37` back to `MYSQL_8_0`. Applying it asks Cloud SQL to change the version of the database.
rootCause: >-
  An automatic upgrade puts the minor version into the name that the API reports, and the provider compared the
  names as text. The fix accepts `MYSQL_8_0` for minor version 35 and later.
repro:
  steps:
    - Apply the configuration with provider 6.30.0.
    - Wait for an automatic minor upgrade, and plan.
  expected: No changes.
  actual: '`database_version` is planned to change.'
  basis: derived
  validatedWith: 6.47.0
workarounds:
  - summary: Ignore the version.
    risk: A major upgrade that you write is ignored too, until you remove the rule.
    snippet: |
      lifecycle {
        ignore_changes = [database_version]
      }
resolution: fixed
versions:
  - event: seen
    version: 4.34.0
    evidence: source
  - event: fixed
    version: 6.31.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/22356
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/pull/22356
  pullRequest: 22356
  commit: 8d7b3e887400a65a12b9fc3567922f60feb622b1
evidence: source
notes: >-
  The schema was checked on every release from 4.0.0. Before 4.34.0 any change of `database_version` replaces
  the instance, so do not apply such a plan. Cloud SQL's behaviour is as the fixing pull request describes it;
  what it answers to the request was not checked.
signatures:
  - because: a minor version of MySQL 8.0 from 35 on goes back to plain `MYSQL_8_0`
    confidence: high
    distinctive: true
    when:
      change:
        has:
          any:
            - path: database_version
              before:
                oneOf: [MYSQL_8_0_35, MYSQL_8_0_36, MYSQL_8_0_37, MYSQL_8_0_38, MYSQL_8_0_39]
              after: MYSQL_8_0
            - path: database_version
              before: { like: MYSQL_8_0_4* }
              after: MYSQL_8_0
    matches: [reverted.txt]
    lookalikes: [upgraded.txt]
