format: 1
id: aws-dynamodb-table-last-index-removal-ignored
title: Removing a DynamoDB table's last global secondary index does nothing
provider: hashicorp/aws
resourceTypes: [aws_dynamodb_table]
attributes: [global_secondary_index]
symptom: ignored-change
severity: silently-wrong
defectClass: removal-ignored
summary: >-
  When you delete the only `global_secondary_index` block, or all of them at once, the plan says "No changes". The
  indexes stay, and you go on paying for their storage and writes.
rootCause: >-
  6.28.0 marked `global_secondary_index` as computed. For such a block, having none in the configuration means "keep
  whatever exists" and not "there should be none".
repro:
  steps:
    - Apply the configuration.
    - Delete the index and its `attribute` block, and plan.
  expected: The index is removed.
  actual: No changes.
  basis: run
  validatedWith: 6.46.0
workarounds:
  - summary: >-
      Remove the blocks from the configuration, then delete the index with `aws dynamodb update-table` or in the
      console. The next refresh drops it from state.
    risk: >-
      It bypasses review, and queries on the index fail at once. Getting it back means a full rebuild.
    destructive: true
resolution: open
versions:
  - event: introduced
    version: 6.28.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-aws/releases/tag/v6.28.0
    note: In 6.27.0 the block is not computed.
  - event: seen
    version: 6.41.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/47490
  - event: seen
    version: 6.58.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/47490
evidence: source
notes: >-
  The first affected release is taken from the schema. The release notes from 6.59.0 to 6.74.0 name no fix.
signatures:
  - because: nothing is planned for a table, and removing its last index would not show
    when:
      all: [{ resource: {} }, { noChanges: true }]
    confidence: low
    matches: [no-changes.txt]
    lookalikes: [index-added.txt]
