format: 1
id: ibm-iam-user-invite-email-case
title: An invitation is sent again on every run when the email differs in case
provider: ibm-cloud/ibm
resourceTypes: [ ibm_iam_user_invite ]
attributes: [ users ]
symptom: spurious-replacement
severity: noise
defectClass: vanishing-resource
summary: >-
  If an address in `users` is not spelt with the same capitals as the account's record, Terraform decides on every run
  that the invitation is gone, and plans to create it again.
rootCause: The check that the users still exist compared addresses letter for letter.
repro:
  steps:
    - Apply the configuration for a user whom the account records in lower case.
    - Plan again.
  expected: No changes.
  actual: The invitation is planned as new.
  basis: derived
workarounds:
  - summary: Copy the address exactly as the account's user list shows it.
    risk: Low. The invitation may be created once more before it settles.
resolution: fixed
versions:
  - event: seen
    version: 1.66.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.66.0
  - event: fixed
    version: 1.67.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/853027844212074aa000bbfa78c52c6d9001e715
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5462
  commit: 853027844212074aa000bbfa78c52c6d9001e715
  inferred: true
evidence: source
notes: >-
  The commit dates from the day of the report and does not name it; the issue is still open. The report says "force
  new", while the source suggests a plain create.
signatures:
  - because: an invitation is created, which is a fault only if it was applied before
    confidence: low
    when: { any: [ { change: { action: [ create, replace ] } }, { drift: { action: delete } } ] }
    matches: [ created-again.txt ]
    lookalikes: [ user-added.txt ]
