format: 1
id: ibm-database-group-not-read-back
title: Adding a group block that matches a database's present size shows as a change
provider: ibm-cloud/ibm
resourceTypes: [ibm_database]
attributes: [group]
symptom: cosmetic
severity: noise
defectClass: never-read-back
summary: >-
  When you add a `group` block to an existing or imported database, the plan shows it as new even if every size equals
  the live one. For the same reason, scaling done in the console does not show as a change to `group`.
rootCause: >-
  A refresh stores the live sizes in the read-only `groups` and never in `group`, so the plan compares your block with
  the last one that you applied, not with the database.
repro:
  steps:
    - Import a database, or create one without the `group` block.
    - Add the block with its present sizes, and plan.
  expected: No changes.
  actual: An update in place that adds the block.
  basis: reported
workarounds:
  - summary: >-
      Compare the block with `groups` in `terraform state show`, and apply once. The provider scales only the sizes
      that differ.
    risk: >-
      `groups` gives totals and `group` gives sizes for each member. A wrong figure scales the database, and disk
      cannot shrink again. A `host_flavor` is sent even if it is unchanged. On a `-gen2` plan nothing is compared, and
      a block without `members` asks for the plan's default number of members, so give the present number.
resolution: open
versions:
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/database/resource_ibm_database.go
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5285
evidence: source
notes: >-
  Upstream labels this an enhancement. The plan in the thread was not seen; the rest is from the source of 2.5.0.
signatures:
  - because: a `group` block is added to an existing database, which shows as a change whatever its sizes
    confidence: low
    when:
      change: { action: update, has: { path: [group, group.**], action: add } }
    matches: [added.txt]
    lookalikes: [tagged.txt]
