format: 1
id: google-service-account-created-then-absent
title: A new service account is reported absent just after it was created
provider: hashicorp/google
resourceTypes: [google_service_account]
attributes: []
symptom: apply-error
severity: blocks-apply
defectClass: vanishing-resource
summary: >-
  Now and then, creating a service account fails with "Provider produced inconsistent result after apply" and
  "Root object was present, but now absent". The account does exist, but not in state, so the next apply fails
  because the name is taken.
rootCause: >-
  IAM takes time to agree that a new account exists, and one successful read does not promise the next. The provider
  read the account once more at the end of creating it, and took a "not found" to mean that it was gone. 5.31.1
  added a pause. 6.45.0 fills state from the answer to the create call instead.
repro:
  steps:
    - >-
      Apply the configuration with provider 5.42.0. The failure is intermittent, and reported most with many accounts
      or a new project.
  expected: Every account is created.
  actual: One of them fails with the error, and is not saved to state.
  basis: reported
  validatedWith: 5.42.0
workarounds:
  - summary: Import the account that was made, then apply again.
    risk: >-
      None. Deleting and recreating it instead gives it a new identity, which roles granted to the old one do
      not follow.
    snippet: |
      terraform import 'google_service_account.<name>' \
        'projects/<project>/serviceAccounts/<email>'
resolution: fixed
versions:
  - event: seen
    version: 4.84.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-google/issues/18770
  - event: fixed
    version: 6.45.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/23639
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/18087
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/18770
    - https://github.com/hashicorp/terraform-provider-google/issues/18642
    - https://github.com/hashicorp/terraform-provider-google/issues/21694
  pullRequest: 23639
  commit: 35e45938cb4d46db0c99cef91c4bd9f51e4c0493
  inferred: true
evidence: source
notes: >-
  The create code was checked from 4.80.0. The fix is matched to the threads by its subject; several were still
  open when read, and the versions seen in them are all older than the fix. Service account keys have similar
  reports, which this fix does not cover.
signatures:
  - because: the service account was created and then could not be found
    confidence: high
    when:
      error: { says: 'was present, but now absent' }
    matches: [error.txt]
    lookalikes: [denied.txt]
