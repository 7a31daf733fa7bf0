format: 1
id: google-sql-database-deleted-instance-blocks-plan
title: >-
  Plans fail on the users and databases of a Cloud SQL instance that was deleted outside Terraform
provider: hashicorp/google
resourceTypes: [google_sql_database, google_sql_user]
attributes: []
symptom: apply-error
severity: blocks-apply
defectClass: drift-missed
summary: >-
  After an instance is deleted outside Terraform, refreshing its databases and users fails with a 404 that says
  the instance does not exist. Terraform can then plan neither to create them again nor to destroy the rest.
rootCause: >-
  Since 6.9.0 both resources fetch their instance first, to see whether it is stopped. Any error from that request
  is returned as it is, so a 404 no longer takes the resource out of the state.
repro:
  steps:
    - Apply the configuration with provider 7.45.0.
    - Delete the instance with gcloud, and plan.
  expected: The instance and the user are planned to be created.
  actual: Refreshing the user fails with error 404.
  basis: derived
  validatedWith: 7.33.0
workarounds:
  - summary: >-
      Make sure that the instance is really gone, and that the project is the right one. Then take its databases
      and users out of the state.
    risk: Nothing in Google Cloud changes. The next apply creates them anew, and the databases are empty.
    snippet: |
      terraform state rm '<address of each database and user>'
resolution: open
versions:
  - event: introduced
    version: 6.9.0
    evidence: source
  - event: seen
    version: 7.45.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/20934
evidence: source
notes: >-
  The read functions of both resources were checked on every release from 4.0.0. The error is returned without
  a prefix, so its text is Cloud SQL's own; the example uses its usual wording.
signatures:
  - because: a database or user fails with the bare answer that its instance does not exist
    confidence: medium
    when:
      error:
        says:
          - Error 404
          - Cloud SQL instance does not exist
        without:
          - Error creating
          - failed to
    matches: [gone.txt]
    lookalikes: [wrong-name.txt]
