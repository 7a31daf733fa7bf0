format: 1
id: ibm-database-version-does-not-match
title: Planning a database fails because its version does not match an empty remote version
provider: ibm-cloud/ibm
resourceTypes: [ibm_database]
attributes: [version]
symptom: upgrade-regression
severity: blocks-apply
defectClass: bad-request
summary: >-
  On 1.72.0, a plan stops with "The version in your configuration file (16) does not match the version of your remote
  instance ()". The second bracket is empty because there is no stored version, as for a database that is yet to be
  created.
rootCause: >-
  A new check rejected any difference between the stored and the configured version, including the one from nothing to
  a value. 1.72.1 removes the check.
repro:
  steps:
    - Plan the configuration with provider 1.72.0.
  expected: A plan that creates the database.
  actual: The error about the version.
  basis: derived
workarounds:
  - summary: Stay on 1.71.3. Do not remove `version` to get past the check.
    risk: >-
      You go without the other changes of 1.72. Without `version` you would get the service's default major version.
      If the error shows two different versions, first set `version` to the remote one, because on 1.71.3 that
      difference replaces the database. So do key arguments that a 1.72 run saved to state and that your configuration
      lacks. Read the plan.
    from: 1.72.0-beta0
    before: 1.72.1
resolution: fixed
versions:
  - event: introduced
    version: 1.72.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5791
  - event: seen
    version: 1.72.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5856
  - event: fixed
    version: 1.72.1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5859
    note: >-
      Here a changed `version` forces replacement again. 1.72.x also replaces databases over their key arguments, so
      go to 1.73.0. Key arguments that a 1.72 run saved to state and that your configuration lacks still force
      replacement there, so ignore changes to `key_protect_instance` and `key_protect_key` in that case.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5856
  pullRequest: 5859
  commit: 8d3fab405cc49490c46d0c6892c3def92f4f658b
  inferred: true
evidence: source
notes: The link to the fix rests on dates and on the error, which is the very text that the revert removes.
signatures:
  - because: the provider says that the configured version does not match the remote one
    confidence: high
    distinctive: true
    when:
      error: { says: does not match the version of your remote instance }
    matches: [mismatch.txt]
    lookalikes: [bad-version.txt]
