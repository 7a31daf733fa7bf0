format: 1
id: aws-rds-cluster-minor-upgrade-reverted
title: Apply tries to downgrade an Aurora cluster after an automatic minor upgrade
provider: hashicorp/aws
resourceTypes: [aws_rds_cluster]
attributes: [engine_version]
symptom: apply-error
severity: blocks-apply
defectClass: null
summary: >-
  AWS upgrades the cluster in its maintenance window. If `engine_version` names a minor version, the next plan goes
  back to it. RDS refuses, and other changes to the cluster fail with it.
rootCause: >-
  The provider stored the running version, unless the configured one was a prefix of it. It then planned any difference
  as a change and sent it, even if that was a step back.
repro:
  steps:
  - Apply the configuration.
  - Let AWS upgrade the minor version.
  - Apply again.
  expected: No changes.
  actual: The apply fails with `InvalidParameterCombination`.
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: Set `engine_version` to the version that is running, which the error names first.
  risk: >-
    The next automatic upgrade brings the error back. Setting `auto_minor_version_upgrade = false` on the cluster's
    instances stops most of them, and leaves security updates to you.
- summary: Ignore `engine_version`.
  risk: Terraform then makes no upgrade that you ask for, until you stop ignoring it.
  snippet: |
    lifecycle {
      ignore_changes = [engine_version]
    }
resolution: fixed
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: fixed
  version: 6.59.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/49396
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/49396
  pullRequest: 49396
evidence: source
notes: >-
  The schema was read in 4.0.0, 5.45.0 and later code, and the comparison and the update in 5.45.0. By its pull
  request, the fix hides a configured version that is older than the running one; of its code, only the comparison of
  versions was read. Only PostgreSQL's error within one major version is recognised, and a refused move to a later
  minor would match too. A plan alone is not recognised, because a signature cannot tell which of two versions is
  older.
signatures:
- because: RDS refuses to move Aurora PostgreSQL to another minor of the same major version
  when:
    any:
    - error: { says: Cannot upgrade aurora-postgresql from 11.* to 11. }
    - error: { says: Cannot upgrade aurora-postgresql from 12.* to 12. }
    - error: { says: Cannot upgrade aurora-postgresql from 13.* to 13. }
    - error: { says: Cannot upgrade aurora-postgresql from 14.* to 14. }
    - error: { says: Cannot upgrade aurora-postgresql from 15.* to 15. }
    - error: { says: Cannot upgrade aurora-postgresql from 16.* to 16. }
    - error: { says: Cannot upgrade aurora-postgresql from 17.* to 17. }
    - error: { says: Cannot upgrade aurora-postgresql from 18.* to 18. }
  confidence: low
  matches: [refused.txt]
  lookalikes: [major-upgrade.txt]
