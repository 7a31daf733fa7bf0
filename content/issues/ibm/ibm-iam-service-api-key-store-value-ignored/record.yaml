format: 1
id: ibm-iam-service-api-key-store-value-ignored
title: store_value = false is not sent when a service API key is created
provider: ibm-cloud/ibm
resourceTypes: [ ibm_iam_service_api_key ]
attributes: [ store_value ]
symptom: ignored-change
severity: silently-wrong
defectClass: empty-versus-null
summary: >-
  A key created with `store_value = false` gets the service's default, so its value can still be retrieved from IAM
  later.
rootCause: The provider treated false as "not set" and left the field out of the request.
repro:
  steps:
    - Apply the configuration.
    - Fetch the key from IAM.
  expected: IAM does not return the key's value.
  actual: It does.
  basis: derived
workarounds:
  - summary: >-
      Create the key outside Terraform with storage turned off, or replace it once you are on a fixed release.
    risk: Either way the key has a new value, which every consumer must be given.
    destructive: true
resolution: fixed
versions:
  - event: seen
    version: 1.66.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.66.0
  - event: fixed
    version: 1.67.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5408
    note: >-
      Upgrading does not mend keys that already exist, and no plan shows which they are.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4615
  pullRequest: 5408
  commit: fb4fba7aba737eb00f691bea19df531ec03d8c7f
evidence: source
notes: >-
  The commit names the issue; the thread was not read. The value is in Terraform's state whichever way this is set.
signatures:
  - because: the key has `store_value = false`
    confidence: low
    when:
      any:
        - { config: { has: { path: store_value, value: false } } }
        - { change: { action: create, has: { path: store_value, after: false } } }
        - { state: { has: { path: store_value, value: false } } }
    matches: [ configuration.txt, planned.txt ]
    lookalikes: [ stored.txt ]
