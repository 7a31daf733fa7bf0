format: 1
id: ibm-cis-page-rule-import-actions-missing
title: An imported page rule has no actions if one of them is a cache TTL
provider: ibm-cloud/ibm
resourceTypes: [ibm_cis_page_rule]
attributes: [actions]
symptom: import-diff
severity: noise
defectClass: never-read-back
summary: >-
  After importing a page rule that uses `browser_cache_ttl` or `edge_cache_ttl`, state lacks its actions, so the plan
  adds them although the rule already has them.
rootCause: >-
  The API returns these two values as numbers, and the provider put them into a string field. Storing the set of
  actions failed, and the error was not checked. The fix converts them.
repro:
  steps:
    - Import an existing rule with a `browser_cache_ttl` action, with provider 1.26.2.
    - Plan.
  expected: No changes.
  actual: An update in place that adds the `actions` blocks.
  basis: derived
workarounds:
  - summary: Compare the configuration with the rule in the console, and then apply once.
    risk: >-
      The plan cannot show what the rule has now, so an action that you did not copy is dropped without warning.
resolution: fixed
versions:
  - event: seen
    version: 1.26.2
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2765
  - event: fixed
    version: 1.37.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/3368
    note: >-
      A TTL of 1000000 seconds or more is read back in exponent form, such as `1.2096e+06`, so that action still
      differs in a plan. 2.5.0 does the same.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2765
  pullRequest: 3368
  commit: a5e45b6fe4b1ddc7f0cb674e0879e7536febca18
evidence: source
notes: The fixing commit names the issue. The plan and the workaround are derived from the source.
signatures:
  - because: the plan adds actions to an existing page rule, or state has none for it
    confidence: low
    when:
      any:
        - { change: { action: update, has: { path: actions, action: add } } }
        - { state: { has: { path: actions, value: { is: empty } } } }
    matches: [imported.txt]
    lookalikes: [disabled.txt]
