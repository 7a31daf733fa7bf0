format: 1
id: databricks-schema-nothing-to-update
title: >-
  Removing a comment or changing force_destroy on a schema or catalog fails with "Nothing to update"
provider: databricks/databricks
resourceTypes: [databricks_schema, databricks_catalog]
attributes: [comment, force_destroy]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  An apply that only removes `comment` or changes `force_destroy` can fail with "Nothing to update". The state
  takes the new values all the same, so the next plan is clean while the old comment stays in Unity Catalog.
rootCause: >-
  An empty comment was left out of the request, and `force_destroy` exists only in Terraform. With no other setting
  to send, the request was empty, and Unity Catalog refused it. The fix sends the empty comment, and sends nothing
  for `force_destroy`.
repro:
  steps:
    - Apply the configuration with provider 1.58.0.
    - Remove `comment`, and apply.
  expected: The comment is cleared.
  actual: The apply fails, and the comment stays.
  basis: reported
workarounds:
  - summary: >-
      Keep a comment that is not empty, so that there is always something to send. To clear it, use Catalog Explorer
      or SQL.
    risk: None to data. The next update sends the configured comment again, even if you cleared it by hand.
    snippet: |
      comment = "<any text>"
resolution: fixed
versions:
  - event: seen
    version: 1.52.0
    evidence: source
  - event: fixed
    version: 1.59.0
    evidence: source
    url: https://github.com/databricks/terraform-provider-databricks/pull/4244
    note: >-
      Upgrading does not clear a comment that a failed apply left behind, because a refresh ignores a comment that the
      state does not have.
upstream:
  issue: https://github.com/databricks/terraform-provider-databricks/issues/4045
  pullRequest: 4244
  commit: 03a251596ef5be9670f0484734f8ce316865aa2e
evidence: source
notes: >-
  The update code was read in 1.52.0, 1.58.0 and the fix. The report is about schemas; catalogs had the same code and
  got the same fix. Other changes that leave the request empty give the same error.
signatures:
  - because: Unity Catalog refuses an empty update of a schema or catalog
    confidence: medium
    distinctive: true
    when:
      any:
        - { error: { says: UpdateSchema Nothing to update } }
        - { error: { says: UpdateCatalog Nothing to update } }
    matches: [error.txt]
    lookalikes: [denied.txt]
