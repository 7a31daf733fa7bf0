format: 1
id: ibm-database-default-scaling-groups-crash
title: Provider crashes in getDefaultScalingGroups while planning a database
provider: ibm-cloud/ibm
resourceTypes: [ibm_database]
attributes: [group]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  A plan that includes a database with a `group` block sometimes ends in a nil pointer panic. The errors may name
  other IBM resources that were being planned at the time; the stack trace tells.
rootCause: >-
  To check the sizes in `group`, the provider asks the API for the service's defaults. If that request gets no HTTP
  response at all, as on a timeout, the error handling read the status code of the missing response. 1.89.0 guards
  that read, but then drops the error and uses the missing result. 2.2.0 returns the error.
repro:
  steps:
    - Plan the configuration with provider 1.88.0, while the Cloud Databases API cannot be reached.
  expected: An error that says why the request failed.
  actual: A panic in `getDefaultScalingGroups`, under `validateGroupsDiff`.
  basis: derived
workarounds:
  - summary: >-
      Run the plan again. If it keeps failing, check that the runner can reach the Cloud Databases endpoint for the
      provider's region and visibility.
    risk: >-
      None while planning. If the crash came during an apply, check for resources that were left half made.
resolution: fixed
versions:
  - event: seen
    version: 1.88.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6656
  - event: seen
    version: 1.89.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/6660
    note: This change was meant as the fix, but only moves the crash a few lines down.
  - event: fixed
    version: 2.2.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/6714
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6656
  pullRequest: 6714
  commit: 65097e35f8b8037b53056d0d7ccdc618f070e232
  inferred: true
evidence: source
notes: >-
  The thread is still open, and neither change names it. The function was read in 1.89.0 and in every minor release up
  to 2.5.0; that 1.89.0 to 2.1.0 still crash is derived from it, not reported. The report names a Code Engine
  resource, but its trace is in the database code.
signatures:
  - because: the stack trace passes through `getDefaultScalingGroups`
    confidence: high
    distinctive: true
    when:
      frame: { function: getDefaultScalingGroups }
    matches: [panic.txt]
    lookalikes: [too-small.txt]
  - because: the provider stopped answering while it worked on a database
    confidence: low
    when:
      any:
        - { error: { says: Plugin did not respond } }
        - { error: { says: Request cancelled } }
    matches: [no-response.txt]
    lookalikes: [too-small.txt]
