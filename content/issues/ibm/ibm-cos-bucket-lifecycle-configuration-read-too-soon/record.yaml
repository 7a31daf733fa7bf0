format: 1
id: ibm-cos-bucket-lifecycle-configuration-read-too-soon
title: The plan just after creating a lifecycle configuration cannot find it
provider: ibm-cloud/ibm
resourceTypes: [ ibm_cos_bucket_lifecycle_configuration ]
attributes: [ lifecycle_rule ]
symptom: apply-error
severity: blocks-apply
defectClass: vanishing-resource
summary: >-
  A plan within seconds of a successful apply fails with "Error getting Lifecycle Configuration for the bucket".
  Pipelines that plan again to prove that nothing is left meet it most.
rootCause: >-
  The service can answer "no such lifecycle configuration" for a short while after one is saved. The provider retried
  that answer only during creation. The fix retries it on every read, for up to five minutes.
repro:
  steps:
    - Apply the configuration.
    - Plan at once. The failure is intermittent.
  expected: No changes.
  actual: The refresh fails.
  basis: reported
workarounds:
  - summary: Wait before the next plan, or repeat it.
    risk: >-
      Only time. If the error lasts, check that the rules were not really deleted: the message is the same.
resolution: fixed
versions:
  - event: introduced
    version: 1.70.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.70.0/ibm/service/cos/resource_ibm_cos_bucket_lifecycle_configuration.go
    note: The first release with the resource.
  - event: seen
    version: 1.78.4
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.78.4
  - event: fixed
    version: 1.79.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/6219
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5778
  pullRequest: 6219
  commit: 0655bc684b1474c62e7ec836bcac2db761f98eaa
evidence: source
notes: >-
  The fix names the issue. The message leaves out the underlying error, so any failed read of the rules prints it, on
  later releases too.
signatures:
  - because: the provider could not read back the bucket's lifecycle configuration
    confidence: high
    distinctive: true
    when:
      error:
        says: Error getting Lifecycle Configuration for the bucket
        without: [ AccessDenied, Forbidden, NoSuchBucket ]
    matches: [ failed.txt ]
    lookalikes: [ bad-rule.txt ]
