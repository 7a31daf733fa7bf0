format: 1
id: ibm-database-scaling-no-change-refused
title: A database update fails with SetDeploymentScalingGroup and status 422
provider: ibm-cloud/ibm
resourceTypes: [ibm_database]
attributes: [group]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  An update in place fails with "SetDeploymentScalingGroup (member) failed Unprocessable Entity", although the
  database already has the size that you ask for.
rootCause: >-
  According to the reporter, the service refuses a scaling request that changes nothing, and the provider treats that
  as fatal. The provider leaves out sizes that are unchanged, but it sends `host_flavor` whenever the block has one,
  which may be how such a request comes about.
repro:
  steps:
    - Create the database, or import it, without the `group` block.
    - Add the block with the host flavor that the database already has, and apply.
  expected: Nothing is scaled.
  actual: The request fails with status 422.
  basis: derived
workarounds:
  - summary: >-
      Read the `errors` in the response first, since an invalid size gives the same status. If nothing is meant to
      change, leave `host_flavor` out of the block until it should.
    risk: >-
      A database that is rebuilt from these files gets the default hosting model. This is derived from the source.
resolution: open
versions:
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/database/resource_ibm_database.go
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6735
evidence: thread
notes: >-
  The error is from the thread, of April 2026, whose version and configuration were not seen. The steps and the part
  played by `host_flavor` are inferred from the source.
signatures:
  - because: the scaling request for a database group is refused as unprocessable
    confidence: high
    distinctive: true
    when:
      error: { says: SetDeploymentScalingGroup*failed Unprocessable Entity }
    matches: [refused.txt]
    lookalikes: [forbidden.txt]
