format: 1
id: ibm-database-group-migration-unprocessable
title: Moving a database's sizes into a group block fails with Unprocessable Entity
provider: ibm-cloud/ibm
resourceTypes: [ibm_database]
attributes: [group, members_memory_allocation_mb, members_disk_allocation_mb]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  Replacing the deprecated `members_*` arguments with a `group` block of the same size plans an update, and the apply
  fails with a bare "Unprocessable Entity".
rootCause: >-
  The block gives sizes for each member, and the API reports totals. The provider compared the two directly, saw a
  difference where there was none, and sent a scaling request that changed nothing, which the API refuses.
repro:
  steps:
    - Create a database with `members_memory_allocation_mb = 4096` on provider 1.44.2.
    - >-
      Replace that argument with the `group` block shown, which is the same size for two members, and apply.
  expected: Nothing is scaled.
  actual: '"Error: Unprocessable Entity".'
  basis: reported
workarounds:
  - summary: Keep the `members_*` arguments until you are on a fixed release.
    risk: Only a deprecation warning.
    before: 1.45.0
resolution: fixed
versions:
  - event: seen
    version: 1.44.2
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.44.2/ibm/service/database/resource_ibm_database.go
  - event: seen
    version: 1.44.3
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3964
    note: Pull request 3986 mends memory and disk here, but a block with `cpu` or `members` still fails.
  - event: fixed
    version: 1.45.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/4006
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3964
  pullRequest: 4006
  commit: 6e2d3038d62912a9899594e234938905f53026f8
evidence: source
notes: >-
  1.44.3 was announced as the fix, and the thread then reports it still failing with a `cpu` block. The comparisons
  were read in 1.44.3, 1.45.0-beta0 and 1.45.0, and only the last has them all right. The API gives the same words for
  other invalid requests. On 1.44.3 the provider puts "SetDeploymentScalingGroup (member) failed" before them.
signatures:
  - because: the database's update is refused with nothing but "Unprocessable Entity"
    confidence: medium
    when:
      error:
        says: Unprocessable Entity
        without:
          - SetDeploymentScalingGroup
          - auto_scaling
          - error occurred
          - Error creating
          - Error updating
          - user
    matches: [refused.txt]
    lookalikes: [tagged.txt]
  - because: a `group` block is added to an existing database
    confidence: low
    when:
      change: { action: update, has: { path: group, action: add } }
    matches: [planned.txt]
    lookalikes: [tagged.txt]
