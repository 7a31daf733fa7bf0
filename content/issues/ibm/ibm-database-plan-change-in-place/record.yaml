format: 1
id: ibm-database-plan-change-in-place
title: Changing a database's plan is offered as an update in place
provider: ibm-cloud/ibm
resourceTypes: [ibm_database]
attributes: [plan]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  Changing `plan` from `standard` to `enterprise` plans an update in place, although a deployment cannot move between
  plans.
rootCause: >-
  `plan` was not marked as forcing replacement. From 1.37.0 it is, so the same edit then deletes the database and
  creates an empty one.
repro:
  steps:
    - Apply the configuration with provider 1.36.0.
    - Change `plan` to `enterprise`, and plan.
  expected: A replacement, or an error.
  actual: An update in place.
  basis: derived
workarounds:
  - summary: Put the old plan back. To move, create a second database on the new plan and copy the data across.
    risk: >-
      You pay for both until the move is done. If you leave the edit in place and upgrade, the next plan may replace
      the database.
resolution: fixed
versions:
  - event: seen
    version: 1.36.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.36.0/ibm/resource_ibm_database.go
  - event: fixed
    version: 1.37.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/3332
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3327
  pullRequest: 3332
  commit: d2ad5226012865d7354540d2117cba8cda47117e
evidence: source
notes: >-
  The fixing commit names the issue. The thread was not read, so what the apply did with such a plan is not known.
signatures:
  - because: a database's `plan` is updated in place, which the service cannot do
    confidence: medium
    when:
      change: { action: update, has: { path: plan, action: change } }
    matches: [in-place.txt]
    lookalikes: [replaced-after-fix.txt]
