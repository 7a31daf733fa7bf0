format: 1
id: ibm-database-connectionstrings-unknown
title: A database shows connectionstrings as known after apply in every plan
provider: ibm-cloud/ibm
resourceTypes: [ibm_database]
attributes: [connectionstrings]
symptom: perpetual-diff
severity: noise
defectClass: needless-unknown
summary: >-
  On 1.68.0, each plan updates the database in place with `+ connectionstrings = (known after apply)` as its only
  change.
rootCause: >-
  1.68.0 dropped `bundlename` and `bundlebase64` from the deprecated computed list, but still tried to store them.
  Storing the list failed, so it was unknown in every plan. 1.68.1 deletes the attribute.
repro:
  steps:
    - Apply the configuration with provider 1.68.0.
    - Plan again.
  expected: No changes.
  actual: An update in place that adds `connectionstrings`.
  basis: reported
workarounds:
  - summary: >-
      Stay on 1.67.1 while anything still reads `connectionstrings`, and move those readers to the
      `ibm_database_connection` data source.
    risk: The data source has another shape, so each reference must be rewritten. They all break in 1.68.1.
    from: 1.68.0
    before: 1.68.1
resolution: fixed
versions:
  - event: introduced
    version: 1.68.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5546
  - event: fixed
    version: 1.68.1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5554
    note: This patch release removes the attribute, so references to it fail.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5546
  pullRequest: 5554
  commit: a9a4a103748d4d87b0a790a3e4999ff0010de673
  inferred: true
evidence: source
notes: >-
  The link to the fix rests on its content and date. The first affected release is named in the thread's title;
  1.68.0-beta0 still has both fields.
signatures:
  - because: "`connectionstrings` goes from nothing to unknown in an update of the database"
    confidence: high
    distinctive: true
    when:
      change:
        action: update
        has:
          path: connectionstrings
          before: { is: empty }
          after: { is: unknown }
    matches: [unknown.txt]
    lookalikes: [tagged.txt]
