format: 1
id: aws-rds-cluster-pending-engine-version-inconsistent-plan
title: Aurora upgrade without apply_immediately fails with an inconsistent final plan
provider: hashicorp/aws
resourceTypes: [aws_rds_cluster, aws_rds_cluster_instance]
attributes: [engine_version]
symptom: apply-error
severity: blocks-apply
defectClass: inconsistent-plan
summary: >-
  You raise a cluster's `engine_version` and leave the upgrade for the maintenance window. Instances that take their version
  from the cluster fail, because it went back to the old value during the apply. Plans keep showing the upgrade until
  it has happened.
rootCause: >-
  After the update the provider stored the version that was still running, and took no account of the pending one.
repro:
  steps:
  - Apply the configuration.
  - Raise `engine_version`, and apply.
  expected: The upgrade is scheduled.
  actual: The instance fails with an inconsistent final plan.
  basis: derived
  validatedWith: 4.67.0
workarounds:
- summary: Leave `engine_version` out of the instances, which follow their cluster anyway.
  risk: The cluster's own plan still shows the upgrade until the maintenance window.
- summary: Set `apply_immediately = true` on the cluster.
  risk: The upgrade and any other pending change start at once, with downtime.
resolution: fixed
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: fixed
  version: 4.62.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/30247
  note: >-
    From this release, modifying a cluster also sends `engine_version` if it is not exactly the running version.
    With a partial version, such as `5.7.mysql_aurora.2`, RDS can then refuse unrelated changes.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/30247
  pullRequest: 30247
  commit: 46f6c91e099eb660007815ffc3e730334ddbde30
evidence: source
notes: >-
  The comparison was read in 4.0.0, 4.61.0 and 4.62.0. The example is built from that and the release notes.
signatures:
- because: an instance's `engine_version` has another value in the final plan
  when:
    error:
      says: 'invalid new value for .engine_version: was cty.StringVal'
  confidence: medium
  matches: [inconsistent.txt]
  lookalikes: [other-class.txt]
