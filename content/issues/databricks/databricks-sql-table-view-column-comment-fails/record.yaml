format: 1
id: databricks-sql-table-view-column-comment-fails
title: Changing the comment on a view's column fails with a syntax error
provider: databricks/databricks
resourceTypes: [databricks_sql_table]
attributes: [column.comment]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  For a `databricks_sql_table` of type `VIEW`, a new comment on a column plans as an update and then fails, on
  every run. On a cluster the error quotes an `ALTER VIEW` statement. On a SQL warehouse it only says that the
  statement failed.
rootCause: >-
  The provider built the same statement for views as for tables, but `ALTER VIEW` has no `ALTER COLUMN` clause.
  The fix uses `COMMENT ON COLUMN` for views.
repro:
  steps:
    - Apply the configuration with provider 1.121.0.
    - Change the column's comment, and apply.
  expected: The comment is changed.
  actual: The apply fails with `PARSE_SYNTAX_ERROR`.
  basis: reported
workarounds:
  - summary: Set the same comment in SQL, and apply again. The provider then finds nothing to alter.
    risk: None to data or grants. The text must match the configuration exactly.
    snippet: |
      COMMENT ON COLUMN <catalog>.<schema>.<view>.<column> IS '<comment>';
resolution: fixed
versions:
  - event: introduced
    version: 1.40.0
    evidence: source
    note: Before it, a change to the columns forced a new resource.
  - event: fixed
    version: 1.122.0
    evidence: source
    url: https://github.com/databricks/terraform-provider-databricks/pull/5855
upstream:
  issue: https://github.com/databricks/terraform-provider-databricks/issues/4250
  pullRequest: 5855
  commit: 732f71294920d97a688b64ffba6c527f4e7d1f94
evidence: source
notes: >-
  The statement and the schema were checked on every release from 1.0.0. 1.39.0 already has the statement, but
  still marks `column` as forcing replacement, so it is not counted. The error's text joins the provider's wording
  to the server's, as the fixing pull request gives it.
signatures:
  - because: the failed statement alters the comment of a column of a view
    confidence: high
    distinctive: true
    when: { error: { says: ALTER VIEW * ALTER COLUMN * COMMENT } }
    matches: [error.txt]
    lookalikes: [table-denied.txt]
  - because: a statement fails on a warehouse while a column's comment is being changed
    confidence: low
    when:
      all:
        - { error: { says: [cannot update sql table, statement failed to execute] } }
        - { change: { has: { path: column.comment } } }
    matches: [warehouse.txt]
    lookalikes: [table-denied.txt]
