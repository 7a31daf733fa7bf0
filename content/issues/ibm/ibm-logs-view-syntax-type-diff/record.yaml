format: 1
id: ibm-logs-view-syntax-type-diff
title: A Cloud Logs view loses syntax_type on every plan
provider: ibm-cloud/ibm
resourceTypes: [ ibm_logs_view ]
attributes: [ search_query.syntax_type ]
symptom: perpetual-diff
severity: noise
defectClass: server-default
summary: A view whose `search_query` leaves out `syntax_type` plans to set it to null every time.
rootCause: >-
  The argument was added as optional only, while the service fills in a value. The fix marks it as computed.
repro:
  steps:
    - Apply the configuration with 2.0.0.
    - Plan again.
  expected: No changes.
  actual: "`syntax_type` goes from a value to null."
  basis: derived
workarounds:
  - summary: Set `syntax_type` to the value that the plan shows.
    risk: None, unless the query is written in another syntax.
resolution: fixed
versions:
  - event: introduced
    version: 2.0.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.0.0
  - event: fixed
    version: 2.0.1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/6725
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/6725
  pullRequest: 6725
  commit: 588c8ef89cabe53419012123bd1b89e452820843
evidence: source
notes: The plan is derived from the fix, whose subject names no issue.
signatures:
  - because: "`syntax_type` goes to null while the query stays"
    confidence: high
    when:
      change:
        action: update
        has:
          all:
            - { path: search_query.syntax_type, before: { is: set }, after: null }
            - { none: [ { path: search_query.query } ] }
    matches: [ removed.txt ]
    lookalikes: [ new-query.txt ]
