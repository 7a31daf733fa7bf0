format: 1
id: aws-dynamodb-table-index-warm-throughput-diff
title: DynamoDB index is removed and added again on every plan over warm_throughput
provider: hashicorp/aws
resourceTypes: [aws_dynamodb_table]
attributes: [global_secondary_index, global_secondary_index.warm_throughput]
symptom: perpetual-diff
severity: noise
defectClass: set-churn
summary: >-
  A table with a global secondary index and no `warm_throughput` in its configuration is updated on every plan. The
  index is shown as removed and added again, and only the removed copy has warm throughput numbers.
  There is no safe workaround. Do not copy the numbers into a `warm_throughput` block: once DynamoDB raises them, the
  provider takes yours as a decrease, and deletes and rebuilds the index under a plan that says "updated in-place".
rootCause: >-
  DynamoDB reports a warm throughput for every index, and raises it by itself as traffic grows. The indexes are a
  set, so a value that the configuration lacks makes the whole block look like a different index.
repro:
  steps:
    - Apply the configuration.
    - Let traffic raise the index's warm throughput above its starting value, and plan.
  expected: No changes.
  actual: The `global_secondary_index` block is removed and added again.
  basis: reported
  validatedWith: 6.46.0
resolution: fixed
versions:
  - event: introduced
    version: 6.13.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-aws/releases/tag/v6.13.0
    note: The first release whose schema has `warm_throughput`.
  - event: seen
    version: 6.17.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/44692
  - event: fixed
    version: 6.29.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/46094
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/44692
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/46281
  pullRequest: 46094
evidence: changelog
notes: >-
  The schema of 6.12.0 and 6.13.0 and the 6.29.0 notes were checked. The fix hides the difference only while no index
  is added, removed or edited; with such an edit the other indexes can still be printed twice. The rebuild on a
  decrease was read in code from between 6.29.0 and 6.36.0, and is assumed for the releases before it.
signatures:
  - because: >-
      an index is removed and added again, and differs only in a `warm_throughput` that is not configured
    when:
      change:
        has:
          all:
            - { path: global_secondary_index, readded: { except: [warm_throughput] } }
            - { path: "global_secondary_index.warm_throughput.*", before: { is: set } }
            - none: [{ path: "global_secondary_index.warm_throughput.*", action: add, after: { is: set } }]
    confidence: high
    distinctive: true
    matches: [churn.txt]
    lookalikes: [index-dropped.txt, index-added.txt]
  - because: >-
      an index with a reported `warm_throughput` is removed, and the paste may stop before it is added again
    when:
      change:
        has: { path: global_secondary_index.warm_throughput, action: remove }
    confidence: low
    matches: [churn.txt]
    lookalikes: [index-added.txt]
