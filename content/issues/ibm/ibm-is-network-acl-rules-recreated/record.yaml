format: 1
id: ibm-is-network-acl-rules-recreated
title: Any edit to a network ACL's inline rules deletes and recreates all of them
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_network_acl]
attributes: [rules, incremental_rule_update]
symptom: spurious-replacement
severity: silently-wrong
defectClass: needless-replacement
summary: >-
  The plan shows a small update in place, but the apply deletes every rule of the ACL and then creates them one by
  one. An ACL without rules denies everything, so its subnets lose traffic for some seconds, or for longer if a rule
  is refused. From 2.5.0 you can avoid this, but only by opting in.
rootCause: >-
  The update does not compare rules. It clears the ACL and rebuilds it from the configuration. 2.5.0 adds
  `incremental_rule_update`, which changes only the rules that differ; it is false by default, so upgrading alone
  changes nothing.
repro:
  steps:
    - Apply the configuration with provider 2.2.2.
    - Swap the two rules, and apply with `TF_LOG=DEBUG`.
  expected: The rules are moved, and traffic is not interrupted.
  actual: The log shows a DELETE for every rule, and then a POST for each.
  basis: reported
workarounds:
  - summary: Manage the rules as separate `ibm_is_network_acl_rule` resources, which are changed one at a time.
    risk: >-
      Import the existing rules, or the move itself causes the gap. You must keep their order yourself with `before`,
      and must not mix them with inline rules.
    from: 1.27.0
  - summary: Turn on incremental updates, in an apply of its own.
    risk: The code is new, and one report has the argument causing an inconsistent final plan on older ACLs.
    from: 2.5.0-beta0
    snippet: |
      incremental_rule_update = true
resolution: by-design
versions:
  - event: seen
    version: 1.2.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.2.0/ibm/resource_ibm_is_networkacls.go
  - event: seen
    version: 2.2.2
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6864
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/6899
    note: Still the default. `incremental_rule_update = true` avoids it.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6864
  duplicates:
    - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1545
evidence: source
notes: >-
  The thread is closed, and pull request 6899, matched to it by its content, adds the opt-in. No release is marked as
  fixed, because one that you only upgrade to behaves as before. Issue 1545 describes the same behaviour in 2020, and
  was closed after a different fix.
signatures:
  - because: >-
      inline `rules` are updated, which deletes and recreates all of them unless `incremental_rule_update` is on
    confidence: low
    when:
      change: { action: update, has: { path: [rules, rules.**] } }
    matches: [reordered.txt]
    lookalikes: [renamed.txt]
