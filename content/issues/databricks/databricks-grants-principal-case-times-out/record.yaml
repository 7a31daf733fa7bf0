format: 1
id: databricks-grants-principal-case-times-out
title: Grants fail after a minute with "but have to be" when an address has capitals
provider: databricks/databricks
resourceTypes: [databricks_grants, databricks_grant]
attributes: [grant.principal, principal]
symptom: apply-error
severity: blocks-apply
defectClass: normalised-value
summary: >-
  Granting to a user whose address you wrote with capitals waits a minute and then fails, printing two lists of
  permissions that differ only in case. The first attempt does grant the privileges. If you run it again unchanged,
  `databricks_grants` also asks to revoke them from the lower-case address, so check what the user is left with.
rootCause: >-
  After a change, the provider waits until Unity Catalog returns what it asked for, and compares principals exactly.
  Unity Catalog returns the address in lower case, so they never agree. 1.48.0 put every principal in lower case,
  which broke groups with capitals, and 1.48.1 took that back.
repro:
  steps:
    - Apply the configuration with provider 1.128.0.
  expected: The grant is created.
  actual: The apply fails after a minute.
  basis: reported
workarounds:
  - summary: Write users' addresses as the first list in the error shows them, normally in lower case.
    risk: >-
      Leave the names of groups as they are, since their case matters. A changed `principal` replaces a
      `databricks_grant` that is already in the state, which revokes its privileges for a moment.
    snippet: |
      principal = lower("<address of the user>")
resolution: open
versions:
  - event: seen
    version: 1.48.1
    evidence: source
  - event: seen
    version: 1.128.0
    evidence: source
upstream:
  issue: https://github.com/databricks/terraform-provider-databricks/issues/3654
evidence: source
notes: >-
  The comparison was checked on every release from 1.0.0. The report is from 1.47.0; releases before 1.48.1 are left
  out so that 1.48.0 is not taken for a fix. Two resources that manage the grants of one object can give the same
  error, and a signature cannot compare case within it, so the match is only a hint.
signatures:
  - because: the permissions never come to match, and a principal is an address
    confidence: low
    when: { error: { says: ['permissions for * are *@*, but have to be *@'] } }
    matches: [error.txt]
    lookalikes: [group.txt]
