format: 1
id: ibm-is-lb-pool-member-target-address-removed
title: Every plan removes target_address from a network load balancer member
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_lb_pool_member]
attributes: [target_address]
symptom: perpetual-diff
severity: noise
defectClass: server-default
summary: >-
  A pool member that is configured with `target_id` shows `target_address` going from an IP address to null in each
  plan. Applying changes nothing.
rootCause: >-
  The API reports the instance's address as well as its id, and the provider stored both. `target_address` was
  optional but not computed, so Terraform planned to remove a value that the configuration lacks. The fix marks both
  arguments as computed.
repro:
  steps:
    - Apply the configuration against a network load balancer with provider 1.54.0.
    - Plan again.
  expected: No changes.
  actual: An update in place with `- target_address = "10.243.0.7" -> null`.
  basis: reported
workarounds:
  - summary: >-
      Ignore changes to `target_address`. You cannot set it instead, because the provider accepts only one of it and
      `target_id`.
    risk: >-
      Use the rule only on members with `target_id`. It keeps the old address in the plan, so a later change of
      `target_id`, `port` or `weight` can be refused as `member_invalid_nlb_target`.
    snippet: |
      lifecycle {
        ignore_changes = [target_address]
      }
resolution: fixed
versions:
  - event: seen
    version: 1.54.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.54.0/ibm/service/vpc/resource_ibm_is_lb_pool_member.go
    note: The current release when the bug was reported.
  - event: fixed
    version: 1.56.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/4642
    note: Changing `target_id`, `port` or `weight` sends the address, and so fails, from here until 1.67.0.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4630
  pullRequest: 4642
  commit: ebeb7de00629ee016c4747e54e1040ece006cfe0
evidence: source
notes: >-
  The reporter took it for a recent change. The code that stores the address is the same in 1.53.0, so the API may
  have begun to return it; that was not confirmed.
signatures:
  - because: "`target_address` goes from an address to null, and no `target_id` takes its place"
    confidence: high
    when:
      change:
        action: update
        has:
          all:
            - { path: target_address, before: { is: set }, after: null }
            - none: [{ path: target_id, action: add }]
    matches: [removed.txt]
    lookalikes: [moved.txt]
