format: 1
id: aws-secretsmanager-secret-version-inconsistent-plan
title: Secret version fails with "changed the planned action from Update to DeleteThenCreate"
provider: hashicorp/aws
resourceTypes: [aws_secretsmanager_secret_version]
attributes: [secret_string, secret_string_wo_version]
symptom: upgrade-regression
severity: blocks-apply
defectClass: inconsistent-plan
summary: >-
  From 6.45.0, when `secret_string` comes from something that is created or replaced in the same run, the plan shows
  an update and the apply fails with several "inconsistent final plan" errors. The new password or key exists by
  then, but the secret still holds the old one.
rootCause: >-
  6.45.0 began to decide on replacement by comparing the old and new secret. An unknown new value was taken as no
  reason to replace. During apply it is known and differs, so the provider asks for a replacement that the plan did
  not have.
repro:
  steps:
    - Apply the configuration.
    - Apply again with `-replace=terraform_data.token`.
  expected: The secret version is replaced.
  actual: It is planned as an update, and the apply fails.
  basis: run
  validatedWith: 6.46.0
workarounds:
  - summary: Plan and apply again at once. The value is now known, so the replacement is planned correctly.
    risk: >-
      Until then, whatever reads the secret gets the old value. It does not help if the value is unknown in every
      plan.
  - summary: Tell Terraform to replace the version whenever its source changes.
    risk: Any change to the source then writes a new version, even one that leaves the secret the same.
    destructive: true
    snippet: |
      lifecycle {
        replace_triggered_by = ["<the resource that the secret comes from, without quotes>"]
      }
resolution: fixed
versions:
  - event: introduced
    version: 6.45.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-aws/issues/47907
  - event: fixed
    version: 6.50.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/48318
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/47907
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/48085
  pullRequest: 48318
evidence: source
notes: >-
  The error comes before any call to AWS. The comparison first appears in the source of 6.45.0. The fixed release and
  the workarounds were not run.
signatures:
  - because: a secret version that was planned as an update turns into a replacement during apply
    when:
      any:
        - error: { says: changed the planned action from Update to }
        - error: { says: "invalid new value for .version_*: was known, but now unknown" }
    confidence: high
    matches: [action-changed.txt]
    lookalikes: [deleted.txt]
  - because: the final plan of a secret version is inconsistent, or its secret is to be changed in place
    when:
      any:
        - error: { says: inconsistent final plan }
        - change: { action: update, has: { path: secret_string } }
    confidence: low
    matches: [action-changed.txt]
    lookalikes: [deleted.txt]
