format: 1
id: ibm-cos-bucket-expire-rule-crash
title: Provider crashes on a bucket whose expiry rule has no prefix
provider: ibm-cloud/ibm
resourceTypes: [ ibm_cos_bucket ]
attributes: [ expire_rule.prefix ]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  Importing, refreshing or looking up a bucket panics in `expireRuleGet` when one of its expiry rules has a filter
  without a prefix.
rootCause: >-
  The provider checked that the rule had a filter, then read the filter's prefix without checking that there was one.
repro:
  steps:
    - Outside Terraform, give a bucket an expiry rule with an empty filter.
    - Import or refresh the bucket.
  expected: The rule is read with no prefix.
  actual: A nil pointer panic.
  basis: derived
workarounds:
  - summary: Give the rule a prefix outside Terraform.
    risk: >-
      Objects outside the prefix stop expiring. Declare the rule as an `expire_rule` of a managed bucket, or the next
      apply removes it.
    before: 1.20.0
resolution: fixed
versions:
  - event: introduced
    version: 1.17.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.17.0
  - event: seen
    version: 1.19.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2151
  - event: fixed
    version: 1.20.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.20.0
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2151
evidence: source
notes: >-
  The 1.20.0 changelog lists the issue, and that release adds the missing check. The data source calls the same
  function.
signatures:
  - because: the provider panicked in `expireRuleGet`
    confidence: high
    distinctive: true
    when: { frame: { function: ibm.expireRuleGet } }
    matches: [ panic.txt ]
    lookalikes: [ name-taken.txt ]
  - because: the provider stopped responding while it worked on a bucket
    confidence: low
    when:
      all:
        - { resource: {} }
        - any:
            - { error: { says: Plugin did not respond } }
            - { error: { says: Request cancelled } }
            - { error: { says: "rpc error: code = Unavailable" } }
    matches: [ no-response.txt ]
    lookalikes: [ name-taken.txt ]
  - because: the plugin panics during a refresh of this type, and the paste ends before the stack trace
    confidence: low
    when:
      all:
        - resource: { did: [refresh, import] }
        - error: { type: "*", says: "panic:" }
        - none: [{ frame: { file: terraform-provider-ibm } }]
    matches: [panic-only.txt]
    lookalikes: [name-taken.txt]
