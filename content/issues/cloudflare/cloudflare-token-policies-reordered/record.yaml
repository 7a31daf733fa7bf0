format: 1
id: cloudflare-token-policies-reordered
title: API token fails with an inconsistent result because its policies come back in another order
provider: cloudflare/cloudflare
resourceTypes: [cloudflare_account_token, cloudflare_api_token]
attributes: [policies, policies.permission_groups]
symptom: apply-error
severity: blocks-apply
defectClass: reordered
summary: >-
  On 5.19, applying a token with several policies or permission groups fails with "Provider produced inconsistent
  result after apply". The errors show the same ids, or the same `resources`, at other positions. The token has the
  right permissions, but the diff and the error return on the next run.
rootCause: >-
  5.19.0 changed `policies` and `permission_groups` from sets to lists, so their order counts. The API keeps no
  order, yet on 5.19 a create or update copies each policy's `resources` from the answer by position, which can pair
  them with another policy's groups. Where the provider then cannot match a policy to your list, it sorts the
  policies, and their groups by id.
repro:
  steps:
    - Apply the configuration with group ids that are not in ascending order.
    - Add a group, and apply.
  expected: The token is updated.
  actual: The apply fails on `.policies[0].permission_groups[0].id` and its neighbours.
  basis: reported
workarounds:
  - summary: >-
      Write the groups in ascending order of id. This does not help if the API returns several policies in another
      order.
    risk: >-
      Order has no effect on access, but do not copy the values after "but now" into your policies. They can pair one
      policy's groups with another's `resources`, which would change what the token may do. This follows from the
      provider's sorting and was not tried.
    snippet: |
      permission_groups = [for id in sort(var.permission_group_ids) : { id = id }]
  - summary: Replace the token with `-replace`.
    risk: >-
      The token gets a new value, and everything that uses the old one stops working. A create reads the answer in the
      same way as an update, so it can fail with the same error after the old token is gone.
    destructive: true
resolution: open
versions:
  - event: introduced
    version: 5.19.0
    evidence: source
    url: https://github.com/cloudflare/terraform-provider-cloudflare/releases/tag/v5.19.0
    note: Both are still sets in 5.19.0-beta.5.
  - event: seen
    version: 5.19.1
    evidence: thread
    url: https://github.com/cloudflare/terraform-provider-cloudflare/issues/7094
upstream:
  issue: https://github.com/cloudflare/terraform-provider-cloudflare/issues/7094
  duplicates:
    - https://github.com/cloudflare/terraform-provider-cloudflare/issues/7125
    - https://github.com/cloudflare/terraform-provider-cloudflare/issues/7077
evidence: source
notes: >-
  The main thread is closed. Pull request 7148, in 5.20.0, matches policies by content and may be the fix, but
  nothing confirms it, and both are still lists in 5.22.0. An earlier ordering bug with the same error (issue 5710)
  was addressed in 5.13.0.
signatures:
  - because: a token's permission groups or policies came back at other positions than were planned
    when:
      any:
        - error: { says: ".policies[*].permission_groups[*].id: was" }
        - error: { says: ".policies[*].resources: was" }
    confidence: high
    distinctive: true
    matches: [moved.txt]
    lookalikes: [unauthorized.txt]
  - because: the result of the apply differs from the plan inside `policies`
    when:
      error: { says: "unexpected new value: .policies" }
    confidence: medium
    matches: [moved.txt]
    lookalikes: [unauthorized.txt]
  - because: a token's result is inconsistent, or its permission groups change places
    when:
      any:
        - error: { says: inconsistent result after apply }
        - change: { has: { path: policies.permission_groups.id, action: change } }
    confidence: low
    matches: [moved.txt]
    lookalikes: [unauthorized.txt]
  - because: the same policies or permission groups are planned in another order
    confidence: high
    when:
      change: { has: { path: [policies, policies.permission_groups], differs: order } }
    matches: [swapped.txt]
    lookalikes: [unauthorized.txt]
