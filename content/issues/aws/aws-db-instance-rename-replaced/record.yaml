format: 1
id: aws-db-instance-rename-replaced
title: Renaming a database instance replaces it
provider: hashicorp/aws
resourceTypes: [aws_db_instance]
attributes: [identifier]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  Changing `identifier` destroys the instance and creates an empty one. RDS can rename an instance and keep its data.
rootCause: >-
  The provider used the name as the resource's id, so it made the name force replacement and never asked RDS for a
  rename.
repro:
  steps:
  - Apply the configuration.
  - Change `identifier`, and plan.
  expected: The instance is renamed in place.
  actual: The instance must be replaced.
  basis: derived
  validatedWith: 4.67.0
workarounds:
- summary: >-
    Rename it with `aws rds modify-db-instance --new-db-instance-identifier --apply-immediately`. Then change the
    configuration, run `terraform state rm`, and import the instance under its new name.
  risk: >-
    The instance restarts and its endpoint changes. An import sets `skip_final_snapshot` to true in state until the
    next apply, so read that plan for arguments that force replacement. Delete `snapshot_identifier` and
    `restore_to_point_in_time` from the configuration after the import: it recovers neither, so either would replace the
    instance with no final snapshot.
resolution: fixed
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: fixed
  version: 5.0.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/31232
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/31232
  pullRequest: 31232
  commit: 2e9279e113df0a696cbf31338ffd5c4f96fc56c7
evidence: source
notes: >-
  The schema was read in 4.0.0, 4.67.0 and 5.0.0. The fix also changes what `id` holds: see `aws-db-instance-id-references-changed`.
signatures:
- because: a new `identifier` forces replacement
  when:
    change:
      has: { path: identifier, action: change, forces: true }
  confidence: high
  matches: [replaced.txt]
  lookalikes: [new-engine.txt]
