format: 1
id: aws-dynamodb-table-key-schema-indexes-rebuilt
title: Removing one DynamoDB index deletes and rebuilds all the others
provider: hashicorp/aws
resourceTypes: [aws_dynamodb_table]
attributes: [global_secondary_index, global_secondary_index.key_schema]
symptom: spurious-replacement
severity: destroys-data
defectClass: set-churn
summary: >-
  On a table whose global secondary indexes are written with `key_schema`, removing one index makes the apply delete
  every index and create the rest again. The table's items are safe, but queries on those indexes fail until they
  are rebuilt, which can take hours. The plan says only "updated in-place".
rootCause: >-
  State holds each index's key twice, as `hash_key` and `range_key` and as `key_schema`. The update allowed for a
  configuration with only the first form but not for one with only the second, so it took every untouched index to
  have a new key.
repro:
  steps:
    - Apply the configuration.
    - Remove `"status"` from the list, and apply.
  expected: Only `by-status` is deleted.
  actual: Both indexes are deleted, and `by-customer` is created again.
  basis: reported
  validatedWith: 6.36.0
workarounds:
  - summary: Keep indexes written with `hash_key` and `range_key`, despite the deprecation warning.
    risk: >-
      That form cannot express keys of several attributes. If you have already moved to `key_schema`, try going back
      on a copy of the table first.
resolution: fixed
versions:
  - event: introduced
    version: 6.29.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-aws/releases/tag/v6.29.0
    note: The first release whose schema has `key_schema`.
  - event: seen
    version: 6.33.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/46601
  - event: fixed
    version: 6.37.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/46602
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/46601
  pullRequest: 46602
evidence: source
notes: >-
  One module's README gives 6.36.0 as the fix, but both the release notes and the source put it in 6.37.0. An
  offline plan with 6.36.0 prints the untouched index as removed and added again. The fix is in the update and not
  in the plan, so a fixed release prints the same; go by your version. Adding or editing an index goes through
  the same comparison, so it can rebuild the others too.
signatures:
  - because: >-
      an index written with `key_schema` is removed and added again, and affected releases really rebuild it
    when:
      change:
        has:
          all:
            - path: global_secondary_index
              readded: { except: [hash_key, range_key, warm_throughput, read_capacity, write_capacity] }
            - { path: global_secondary_index.key_schema, action: add }
    confidence: medium
    matches: [readded.txt, applied.txt]
    lookalikes: [index-added.txt]
  - because: the table has an index written with `key_schema`
    when:
      any:
        - config: { has: { path: global_secondary_index.key_schema } }
        - change: { has: { path: global_secondary_index.key_schema, action: remove } }
    confidence: low
    matches: [readded.txt]
    lookalikes: [index-added.txt]
  - because: an index is removed, and affected releases then rebuild others written with `key_schema`
    confidence: low
    when:
      change: { action: update, has: { path: global_secondary_index.hash_key, action: remove } }
    matches: [cut-short.txt]
    lookalikes: [index-added.txt]
