format: 1
id: aws-rds-restore-block-removal-replaced
title: Removing restore_to_point_in_time after a restore replaces the database
provider: hashicorp/aws
resourceTypes: [aws_db_instance, aws_rds_cluster, aws_docdb_cluster]
attributes: [restore_to_point_in_time]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  You restore or clone a database with `restore_to_point_in_time`, and later delete the block because its work is
  done. The plan destroys the restored database and creates an empty one. Deleting `snapshot_identifier` has no such
  effect.
rootCause: >-
  The block is used only when the database is created, but it stays in state and forces replacement. Nothing exempts
  its removal.
repro:
  steps:
  - Apply the configuration.
  - Delete the block, and plan.
  expected: No changes.
  actual: The database must be replaced.
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: Put the block back with the values that the plan removes.
  risk: >-
    If the database is ever replaced for another reason, it is restored from that source again, which may be gone
    by then.
- summary: Ignore the block, and then delete it.
  risk: A block that you add or edit later starts no restore until you stop ignoring it.
  snippet: |
    lifecycle {
      ignore_changes = [restore_to_point_in_time]
    }
resolution: open
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: seen
  version: 5.26.0
  evidence: thread
  url: https://github.com/hashicorp/terraform-provider-aws/issues/34522
- event: seen
  version: 6.71.0
  evidence: source
  note: Read in code that has the changes of 6.71.0. That is for `aws_db_instance`.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/34522
  duplicates:
  - https://github.com/hashicorp/terraform-provider-aws/issues/32888
evidence: source
notes: >-
  The schemas of the two RDS types were read in 4.0.0, 5.45.0 and later code. DocumentDB has had the block since 5.55.0
  and is listed because its schema is the same; no report was seen for it. The release notes from 6.71.0 to 6.74.0
  name no fix.
signatures:
- because: the `restore_to_point_in_time` block is removed, and that forces replacement
  when:
    change:
      has:
        all:
        - { path: restore_to_point_in_time, action: remove, forces: true }
        - none:
          - { path: snapshot_identifier, forces: true }
  confidence: high
  distinctive: true
  matches: [instance.txt, cluster.txt]
  lookalikes: [new-restore.txt, from-snapshot.txt]
