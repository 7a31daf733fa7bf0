format: 1
id: aws-db-instance-snapshot-username-replaced
title: Database restored from a snapshot is replaced on every apply over username or db_name
provider: hashicorp/aws
resourceTypes: [aws_db_instance]
attributes: [username, db_name, snapshot_identifier]
symptom: spurious-replacement
severity: destroys-data
defectClass: update-never-lands
summary: >-
  You restore an instance with `snapshot_identifier`, and give it a `username` or `db_name` that the snapshot does
  not have. The restore succeeds, and every later plan replaces the instance. Each apply goes back to the snapshot,
  and loses what was written since.
rootCause: >-
  A restore keeps the snapshot's master user, and for MySQL, MariaDB and PostgreSQL its database name too. The provider
  accepts your values without sending them, reads back the snapshot's, and both arguments force replacement.
repro:
  steps:
  - Apply the configuration, with a snapshot whose master user is not `staging`.
  - Plan again.
  expected: No changes, or an error before the restore.
  actual: The instance must be replaced.
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: >-
    Delete `username` and `db_name` from the configuration, or set them to the values on the left of the arrow.
  risk: >-
    The instance keeps the snapshot's user and database, so clients must use those. Without `username`, the same configuration
    cannot create an empty instance.
resolution: open
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: seen
  version: 6.71.0
  evidence: source
  note: Read in code that has the changes of 6.71.0.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/17037
evidence: source
notes: >-
  The restore request was read in 4.0.0 and 5.45.0, and the schema also in later code, where both arguments still
  force replacement and are accepted beside a snapshot. The thread is closed. A text plan hides the unchanged `snapshot_identifier`,
  and then looks like a deliberate rename.
signatures:
- because: '`username` or `db_name` forces replacement of an instance that comes from a snapshot'
  when:
    any:
    - change:
        has:
          all:
          - { path: [username, db_name], action: change, forces: true }
          - { path: snapshot_identifier, action: same, value: { is: set } }
    - all:
      - change:
          has: { path: [username, db_name], action: change, forces: true }
      - config:
          has: { path: snapshot_identifier, value: { is: set } }
  confidence: medium
  matches: [with-configuration.txt]
  lookalikes: [plan-only.txt, new-snapshot.txt]
- because: '`username` or `db_name` forces replacement, and the instance may come from a snapshot'
  when:
    change:
      has:
        all:
        - { path: [username, db_name], action: change, forces: true }
        - none:
          - { path: snapshot_identifier, after: { is: unknown } }
  confidence: low
  matches: [plan-only.txt]
  lookalikes: [never-restored.txt, new-snapshot.txt]
