format: 1
id: ibm-cos-bucket-expiry-read-as-archive
title: An expiry rule is read as an archive rule, and applying deletes it
provider: ibm-cloud/ibm
resourceTypes: [ ibm_cos_bucket ]
attributes: [ archive_rule ]
symptom: upgrade-regression
severity: silently-wrong
defectClass: injected-members
summary: >-
  A bucket with an expiry rule made outside Terraform plans the removal of an `archive_rule` that you never wrote. It
  has `days = 0`, no `type`, and the expiry rule's id. Applying removes the real expiry policy.
rootCause: >-
  Archive support arrived in 1.15.0 and treated every lifecycle rule as an archive rule. 1.17.0 added `expire_rule`
  and tells the two apart.
repro:
  steps:
    - Create a bucket, and give it an expiry rule in the console.
    - Plan with 1.15.0 to 1.16.1.
  expected: No changes.
  actual: An update that removes an `archive_rule` block.
  basis: derived
workarounds:
  - summary: Ignore `archive_rule` until you can declare the rule as `expire_rule`, which needs 1.17.0.
    risk: >-
      Edits to real archive rules are ignored too. On 1.17.0 an undeclared expiry rule is still planned for removal,
      under its right name. Take out `ignore_changes` when you declare `expire_rule`, or a later edit of that block also
      sends the false archive rule, which has no `type`.
    snippet: |
      lifecycle {
        ignore_changes = [archive_rule]
      }
resolution: fixed
versions:
  - event: introduced
    version: 1.15.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.15.0
  - event: fixed
    version: 1.17.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/7de8c141ca5c1fa25ff63b819ec70f5e52a0fa55
    note: >-
      A refresh does not clear a false `archive_rule` that is already in state, so its removal is still planned. Declare
      `expire_rule` before you apply that plan, or the expiry policy is deleted.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2068
  commit: 7de8c141ca5c1fa25ff63b819ec70f5e52a0fa55
  inferred: true
evidence: source
notes: >-
  The commit adds expiry support and names no issue; it makes the archive reader skip rules that have an expiration.
signatures:
  - because: an `archive_rule` with zero days and no `type` is removed, and a real archive rule always has a type
    confidence: high
    when:
      change:
        has:
          path: archive_rule
          action: remove
          has:
            all:
              - { path: days, before: 0 }
              - { path: rule_id }
              - { none: [ { path: type, before: { is: set } } ] }
    matches: [ removed.txt ]
    lookalikes: [ real-rule-removed.txt ]
  - because: an `archive_rule` is removed
    confidence: low
    when: { change: { has: { path: archive_rule, action: remove } } }
    matches: [ removed.txt ]
    lookalikes: [ quota.txt ]
