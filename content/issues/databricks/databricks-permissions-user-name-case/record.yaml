format: 1
id: databricks-permissions-user-name-case
title: Permissions are removed and added on every run when a user name has capitals
provider: databricks/databricks
resourceTypes: [databricks_permissions]
attributes: [access_control.user_name]
symptom: perpetual-diff
severity: noise
defectClass: normalised-value
summary: >-
  If a `user_name` has capital letters, every plan removes its `access_control` block in lower case and adds it
  again as you wrote it. The user keeps the permission, and the change comes back.
rootCause: >-
  Databricks returns addresses in lower case. `access_control` is a set whose members were compared exactly, so
  the two spellings counted as two users. The fix ignores case.
repro:
  steps:
    - Apply the configuration with provider 1.119.0.
    - Plan again.
  expected: No changes.
  actual: The block is removed and added again.
  basis: reported
workarounds:
  - summary: Write the name as the plan shows it in the block that is removed, normally in lower case.
    risk: None. It is the same user.
    snippet: |
      user_name = lower("<address of the user>")
resolution: fixed
versions:
  - event: seen
    version: 1.20.0
    evidence: source
  - event: fixed
    version: 1.120.0
    evidence: source
    url: https://github.com/databricks/terraform-provider-databricks/pull/5757
upstream:
  issue: https://github.com/databricks/terraform-provider-databricks/issues/5183
  duplicates:
    - https://github.com/databricks/terraform-provider-databricks/issues/5712
  pullRequest: 5757
  commit: dcf2f730ce545bf928ebbe2407ee20415c8d3af3
evidence: source
notes: >-
  The code was read in 1.20.0 and in the fix, which was looked for on every release from 1.0.0. A signature cannot
  compare case between two blocks of a set, and giving the permission to another user looks alike, so the match
  is only a hint.
signatures:
  - because: >-
      a block is removed and added with another `user_name`, which is this bug if the names differ only in case
    confidence: low
    when:
      change:
        has:
          all:
            - { path: access_control, readded: { except: [user_name] } }
            - { path: access_control.user_name, action: remove, before: { like: '*@*' } }
            - { path: access_control.user_name, action: add, after: { like: '*@*' } }
    matches: [respelled.txt]
    lookalikes: [promoted.txt]
