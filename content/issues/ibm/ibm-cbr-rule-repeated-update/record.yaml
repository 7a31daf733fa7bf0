format: 1
id: ibm-cbr-rule-repeated-update
title: A context-based restriction rule is updated again on every run
provider: ibm-cloud/ibm
resourceTypes: [ ibm_cbr_rule ]
attributes: [ operations, resources.attributes ]
symptom: perpetual-diff
severity: noise
defectClass: null
summary: >-
  A rule that limits Container Registry to a network zone was reported to plan and apply the same change on every run.
rootCause: >-
  Not confirmed. Two faults in the release reported on would each do it. `operations` was stored from the service but
  not marked as computed, until 1.62.0. `resources.attributes` was an ordered list, until 1.65.0.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: The same update in place.
  basis: reported
workarounds:
  - summary: >-
      Make the configuration say what the service returns: declare the `operations` block that the plan removes, or
      list the attributes in the order that state has.
    risk: Low if you copy it exactly. Another API type changes which calls the rule restricts.
resolution: open
versions:
  - event: seen
    version: 1.47.1
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4171
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4171
evidence: thread
notes: >-
  The thread is closed and its plan was not read. Pull requests 5058 (1.62.0) and 5246 (1.65.0) remove the two
  candidate causes, so the bug is probably gone from 1.65.0, but neither names the issue.
signatures:
  - because: the plan removes the catch-all `operations` block that the service adds
    confidence: medium
    when:
      change:
        action: update
        has:
          path: operations.api_types.api_type_id
          before: { like: "*:api-type:" }
          after: null
    matches: [ operations.txt ]
    lookalikes: [ enforced.txt ]
  - because: the rule's resource attributes trade places
    confidence: medium
    when:
      change:
        action: update
        has:
          path: resources.attributes.name
          action: change
          movedTo: resources.attributes.name
    matches: [ swapped.txt ]
    lookalikes: [ enforced.txt ]
  - because: a rule is updated in place
    confidence: low
    when: { any: [ { change: { action: update } }, { resource: { did: update } } ] }
    matches: [ operations.txt ]
    lookalikes: [ created.txt ]
