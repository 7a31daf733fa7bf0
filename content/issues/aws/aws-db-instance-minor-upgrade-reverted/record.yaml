format: 1
id: aws-db-instance-minor-upgrade-reverted
title: Apply tries to downgrade a database instance after an automatic minor upgrade
provider: hashicorp/aws
resourceTypes: [aws_db_instance]
attributes: [engine_version, auto_minor_version_upgrade]
symptom: apply-error
severity: blocks-apply
defectClass: null
summary: >-
  RDS upgrades the instance in its maintenance window, as `auto_minor_version_upgrade` allows by default. If `engine_version`
  names a minor version, the next plan goes back to it. RDS refuses, and other changes to the instance fail with it.
rootCause: >-
  The provider stores the running version, unless the configured one is a prefix of it. It then plans any difference
  as a change and sends it, even if that is a step back.
repro:
  steps:
  - Apply the configuration.
  - Let RDS upgrade the minor version.
  - Apply again.
  expected: No changes.
  actual: The apply fails with `InvalidParameterCombination`.
  basis: derived
  validatedWith: 5.100.0
workarounds:
- summary: Set `engine_version` to the version that is running, which the error names first.
  risk: >-
    The next automatic upgrade brings the error back. Setting `auto_minor_version_upgrade = false` stops most of them,
    and leaves security updates to you.
- summary: Ignore `engine_version`.
  risk: Terraform then makes no upgrade that you ask for, until you stop ignoring it.
  snippet: |
    lifecycle {
      ignore_changes = [engine_version]
    }
resolution: open
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: seen
  version: 5.69.0
  evidence: thread
  url: https://github.com/hashicorp/terraform-provider-aws/issues/39579
- event: seen
  version: 6.59.0
  evidence: thread
  url: https://github.com/hashicorp/terraform-provider-aws/pull/49496
  note: A proposed fix, opened two days after this release, describes the same behaviour.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/39579
evidence: source
notes: >-
  The schema was read in 4.0.0 and 5.45.0, and the comparison in 5.45.0. Pull request 49496 proposes a fix, which
  the release notes from 6.71.0 to 6.74.0 do not name. Only PostgreSQL's error within one major version is recognised.
  A plan alone is not, because a signature cannot tell which of two versions is older.
signatures:
- because: RDS refuses to move PostgreSQL to another minor of the same major version
  when:
    any:
    - error: { says: Cannot upgrade postgres from 11.* to 11. }
    - error: { says: Cannot upgrade postgres from 12.* to 12. }
    - error: { says: Cannot upgrade postgres from 13.* to 13. }
    - error: { says: Cannot upgrade postgres from 14.* to 14. }
    - error: { says: Cannot upgrade postgres from 15.* to 15. }
    - error: { says: Cannot upgrade postgres from 16.* to 16. }
    - error: { says: Cannot upgrade postgres from 17.* to 17. }
    - error: { says: Cannot upgrade postgres from 18.* to 18. }
  confidence: low
  matches: [refused.txt]
  lookalikes: [major-upgrade.txt]
