format: 1
id: aws-dynamodb-table-disabled-ttl-diff
title: Table with TTL disabled adds attribute_name on every plan, and the apply fails
provider: hashicorp/aws
resourceTypes: [aws_dynamodb_table]
attributes: [ttl.attribute_name, ttl.enabled]
symptom: perpetual-diff
severity: blocks-apply
defectClass: never-read-back
summary: >-
  A `ttl` block with `enabled = false` and an attribute name never settles. Each plan adds the name, and
  applying it fails with "TimeToLive is already disabled".
rootCause: >-
  DynamoDB reports no attribute name while TTL is off, so the state has none. The provider took that for a
  change and asked to disable TTL again.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: '`attribute_name` is added.'
  basis: run
workarounds:
  - summary: Once TTL is off, remove the `ttl` block or set `attribute_name = ""`.
    risk: >-
      Keep the name for the one apply that turns TTL off, since DynamoDB needs it then. Removing the block
      does not turn TTL off.
resolution: fixed
versions:
  - event: seen
    version: 4.0.0
    evidence: source
  - event: fixed
    version: 5.55.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/37991
    note: >-
      Until 5.75.1, the plan rejects an attribute name with `enabled = false`. DynamoDB needs the name to turn TTL
      off, so those releases cannot turn it off, and items go on expiring. Prefer 5.75.1 or later.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/10304
  pullRequest: 37991
evidence: source
notes: >-
  The schema was read in 4.0.0, and the read and update in 5.45.0. The fix came with a check that
  rejects this combination. 5.75.1 accepts it again and hides the difference.
signatures:
  - because: a TTL attribute name is added while TTL is not being turned on
    when:
      change:
        action: update
        has:
          all:
            - { path: ttl.attribute_name, before: { is: empty }, after: { is: set } }
            - none:
                - { path: ttl.enabled }
    confidence: high
    matches: [name-again.txt]
    lookalikes: [turned-on.txt]
  - because: DynamoDB says that TTL is already disabled
    when:
      error:
        says: TimeToLive is already disabled
    confidence: high
    distinctive: true
    matches: [already-disabled.txt]
    lookalikes: [too-soon.txt]
