format: 1
id: google-sql-user-stopped-instance-blocks-plan
title: Every plan fails while a Cloud SQL instance with users is stopped
provider: hashicorp/google
resourceTypes: [google_sql_user]
attributes: []
symptom: apply-error
severity: blocks-apply
defectClass: null
summary: >-
  Once an instance is stopped, as with `activation_policy = "NEVER"`, refreshing its users fails with "Invalid
  request since instance is not running". That blocks the whole plan, including the one that would start the instance
  again.
rootCause: >-
  Cloud SQL cannot list the users of a stopped instance, and the provider asked regardless. The fix looks at the
  activation policy first, and leaves the state as it is unless the policy is `ALWAYS`.
repro:
  steps:
    - Apply the configuration with provider 6.8.0.
    - Stop the instance, and plan.
  expected: A plan.
  actual: Refreshing the user fails with error 400.
  basis: reported
  validatedWith: 6.47.0
workarounds:
  - summary: Start the instance outside Terraform, then plan.
    risk: The instance is billed while it runs, and a configuration that says `NEVER` stops it again.
    snippet: |
      gcloud sql instances patch <instance> --activation-policy=ALWAYS
  - summary: Or plan without refreshing.
    risk: Terraform sees no change made outside it, for any resource.
    snippet: |
      terraform plan -refresh=false
resolution: fixed
versions:
  - event: seen
    version: 4.0.0
    evidence: source
  - event: fixed
    version: 6.9.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/19904
    note: >-
      On 7.42.0 to 7.45.0 a stopped instance can block the plan again, with "Missing Resource Identity After Read".
      7.46.0 mends that.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/7810
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/13123
    - https://github.com/hashicorp/terraform-provider-google/issues/11382
  pullRequest: 19904
  commit: 17ee30b3e230dcc2dee2e127c1acf38d768ea930
evidence: source
notes: >-
  The check of the policy was looked for on every release from 4.0.0. In 6.8.0 a `google_sql_database` takes the
  same answer to mean that it was deleted, and is planned to be created again. Creating or deleting a user still
  needs a running instance.
signatures:
  - because: reading a user fails because its instance is not running
    confidence: high
    distinctive: true
    when: { error: { says: [reading, SQL User, instance is not running] } }
    matches: [stopped.txt]
    lookalikes: [delete-failed.txt]
