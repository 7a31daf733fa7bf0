format: 1
id: aws-db-instance-inherited-encryption-replaced
title: Replica of an encrypted database is replaced because storage_encrypted goes to null
provider: hashicorp/aws
resourceTypes: [aws_db_instance]
attributes: [storage_encrypted]
symptom: spurious-replacement
severity: destroys-data
defectClass: server-default
summary: >-
  A read replica of an encrypted instance is encrypted too. If its configuration leaves out `storage_encrypted`, the
  second plan replaces it, and so does every plan after that. By the same logic an instance restored from an
  encrypted snapshot is replaced, losing everything written since.
rootCause: >-
  RDS takes encryption from the source, whatever the request says. The argument is optional, not computed, and
  forces replacement, so the `true` that is read back conflicts with a configuration that says nothing. On
  `aws_rds_cluster` it is computed.
repro:
  steps:
    - Apply the configuration against an encrypted source instance.
    - Plan again.
  expected: No changes.
  actual: The replica must be replaced, with `storage_encrypted` going from `true` to null.
  basis: derived
  validatedWith: 6.46.0
workarounds:
  - summary: Say that the instance is encrypted.
    risk: None. It matches what exists.
    snippet: |
      storage_encrypted = true
resolution: open
versions:
  - event: seen
    version: 1.9.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/3470
  - event: seen
    version: 6.58.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/3470
evidence: source
notes: >-
  The thread was closed as stale, and the schema is unchanged in 6.58.0. The snapshot case is inferred from the
  schema. The release notes from 6.59.0 to 6.74.0 name no fix.
signatures:
  - because: "`storage_encrypted` goes from true to null and forces replacement"
    when:
      change:
        has: { path: storage_encrypted, before: true, after: null, forces: true }
    confidence: high
    matches: [replaced.txt]
    lookalikes: [encrypted.txt]
  - because: >-
      `storage_encrypted` is turned off, which a module's default does to a replica of an encrypted source
    when:
      change:
        has: { path: storage_encrypted, before: true, after: false, forces: true }
    confidence: low
    matches: [turned-off.txt]
    lookalikes: [encrypted.txt]
