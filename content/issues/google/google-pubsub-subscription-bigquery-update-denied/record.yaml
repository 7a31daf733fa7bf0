format: 1
id: google-pubsub-subscription-bigquery-update-denied
title: Updating a BigQuery subscription that has its own service account fails with a 403
provider: hashicorp/google
resourceTypes: [google_pubsub_subscription]
attributes: [bigquery_config.service_account_email]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  A subscription that writes to BigQuery as `service_account_email` is created without trouble. A later change
  outside `bigquery_config` fails with "The caller does not have permission", although no permission has changed.
rootCause: >-
  The provider named `bigqueryConfig` in an update only if that block had changed. Without it, Pub/Sub appears
  to check the table against its own service agent and not your account. The fix always names the block.
repro:
  steps:
    - >-
      Apply the configuration with provider 7.10.0, where only the named account may write to the table.
    - Change `message_retention_duration`, and apply.
  expected: The subscription is updated.
  actual: The apply fails with error 403.
  basis: reported
  validatedWith: 7.33.0
workarounds:
  - summary: Make the same change with gcloud, naming the table and the account again, and then plan.
    risk: Repeat any other BigQuery options that you use, or they may be reset.
    snippet: |
      gcloud pubsub subscriptions update <subscription> <flags for your change> \
        --bigquery-table=<table> --bigquery-service-account-email=<account>
resolution: fixed
versions:
  - event: introduced
    version: 5.35.0
    evidence: source
    note: '`service_account_email` arrives.'
  - event: fixed
    version: 7.11.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/24952
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/24891
  pullRequest: 24952
  commit: 3f675acaf9813d669fca77a4176183f8a0368b35
  inferred: true
evidence: source
notes: >-
  The update mask was checked on every release from 4.0.0. Pub/Sub's behaviour and the workaround come from the
  report; the fix is tied to it by its content. A caller who really lacks permission gets the same error.
signatures:
  - because: an update is refused for a subscription that writes to BigQuery as its own account
    confidence: medium
    when:
      all:
        - error:
            says:
              - Error updating Subscription
              - Error 403
              - caller does not have permission
        - { config: { has: { path: bigquery_config.service_account_email } } }
    matches: [with-config.txt]
    lookalikes: [error.txt]
  - because: an update of a subscription is refused for lack of permission
    confidence: low
    when:
      error:
        says:
          - Error updating Subscription
          - Error 403
          - caller does not have permission
    matches: [error.txt]
    lookalikes: [create-denied.txt]
