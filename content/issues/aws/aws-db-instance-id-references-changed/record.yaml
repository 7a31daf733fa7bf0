format: 1
id: aws-db-instance-id-references-changed
title: References to a database's id change in 5.0, replacing snapshots and breaking replicas
provider: hashicorp/aws
resourceTypes: [aws_db_instance, aws_db_snapshot, aws_db_instance_role_association]
attributes: [replicate_source_db, db_instance_identifier]
symptom: upgrade-regression
severity: destroys-data
defectClass: null
summary: >-
  After an upgrade from 4.x, arguments that are set to `aws_db_instance.NAME.id` change from the instance's name to
  a value that starts with `db-`. A snapshot or role association is then destroyed and made again under a name that
  does not exist. A replica fails with "cannot elect new source database for replication".
rootCause: >-
  5.0.0 made `id` the instance's resource id, so that an instance can be renamed, and rewrites it in existing state.
  Arguments that take a name get the resource id.
repro:
  steps:
  - Apply the configuration with 4.67.0.
  - Change the version to 5.0.0, and plan.
  expected: No changes.
  actual: The snapshot must be replaced.
  basis: derived
  validatedWith: 4.67.0
workarounds:
- summary: Write `aws_db_instance.NAME.identifier` instead of `aws_db_instance.NAME.id` wherever the name is meant.
  risk: None. Look also at alarm dimensions and module outputs, which take the wrong value without an error.
resolution: by-design
versions:
- event: introduced
  version: 5.0.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/31232
- event: seen
  version: 6.71.0
  evidence: source
  note: Read in code that has the changes of 6.71.0.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/31232
evidence: source
notes: >-
  The state upgrade, the replica's error and the two arguments that force replacement were read in 5.0.0. The change
  is announced in the release notes. The replica's error comes from any change of source, so alone it is only a hint.
signatures:
- because: a reference to an instance changes from its name to a resource id
  when:
    change:
      has: { path: [replicate_source_db, db_instance_identifier], action: change, before: { not: { like: db-* } }, after: {
          like: db-* } }
  confidence: medium
  matches: [snapshot.txt, replica.txt]
  lookalikes: [other-instance.txt]
- because: a replica's source cannot be changed
  when:
    error:
      says: cannot elect new source database for replication
  confidence: low
  matches: [refused.txt]
  lookalikes: [other-instance.txt]
