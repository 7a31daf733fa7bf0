format: 1
id: aws-kms-key-alias-replaced
title: Encrypted database or volume is replaced on every plan when kms_key_id is an alias
provider: hashicorp/aws
resourceTypes: [aws_db_instance, aws_rds_cluster, aws_ebs_volume, aws_elasticache_replication_group]
attributes: [kms_key_id]
symptom: spurious-replacement
severity: destroys-data
defectClass: normalised-value
summary: >-
  Giving a KMS alias's ARN as `kms_key_id` works when the resource is created. Every later plan then replaces it, with the
  value going from the key's ARN to the alias. Applying destroys the data and does not end the diff.
rootCause: >-
  AWS resolves the alias once and from then on reports the key's own ARN. The provider compares the two as text, and
  the key of a database or volume cannot be changed in place.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: The volume must be replaced, because of `kms_key_id`.
  basis: derived
  validatedWith: 6.46.0
workarounds:
  - summary: Pass the ARN of the key behind the alias, which an `aws_kms_alias` has as `target_key_arn`.
    risk: >-
      It must be the ARN on the left of the arrow in your plan. With `target_key_arn`, pointing the alias at another
      key plans a real replacement.
    snippet: |
      kms_key_id = "<key ARN in your plan>"
resolution: open
versions:
  - event: seen
    version: 1.3.1
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/2407
  - event: seen
    version: 4.21.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/25713
  - event: seen
    version: 6.58.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/25713
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/229
    - https://github.com/hashicorp/terraform-provider-aws/issues/2407
    - https://github.com/hashicorp/terraform-provider-aws/issues/38780
evidence: source
notes: >-
  All the threads are closed, with no change of code. In 6.58.0 the argument forces replacement on all four types
  and nothing suppresses the difference. Other types with a key argument may do the same. The release notes from
  6.59.0 to 6.74.0 name no fix.
signatures:
  - because: "`kms_key_id` goes from a key's ARN to an alias and forces replacement"
    when:
      change:
        has: { path: kms_key_id, before: { like: "*:key/*" }, after: { like: "*alias/*" }, forces: true }
    confidence: high
    matches: [replaced.txt]
    lookalikes: [other-key.txt]
