format: 1
id: helm-release-keyring-invalid-plan
title: Setting keyring without verify fails with an invalid plan
provider: hashicorp/helm
resourceTypes: [helm_release]
attributes: [keyring, verify]
symptom: upgrade-regression
severity: blocks-apply
defectClass: invalid-plan
summary: >-
  On 3.x, a release that sets `keyring` while `verify` is false fails at plan with "Provider produced invalid plan".
  Modules that pass every argument through with a default meet this as soon as they are upgraded.
rootCause: >-
  To hide changes to a keyring that is not in use, the provider plans the stored value, which is null for a new
  release. Terraform does not allow a plan to drop a value that you configured.
repro:
  steps:
    - Make a chart named `shop`.
    - Plan.
  expected: The release will be created.
  actual: The plan fails on `keyring`.
  basis: run
workarounds:
  - summary: Leave `keyring` out, or pass null, unless `verify` is true.
    risk: >-
      Low. The keyring is used to verify charts only. If state already holds one, even an empty string from 2.x, null
      fails too.
  - summary: If the error gives a string as the planned value, set `keyring` to exactly that string.
    risk: Low. A new release has no stored value and still needs null, so a shared module must allow both.
    snippet: |
      keyring = "<planned value in your error>"
resolution: open
versions:
  - event: introduced
    version: 3.0.0-pre1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-helm/pull/1379
    note: The move to the Plugin Framework.
  - event: seen
    version: 3.1.2
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-helm/issues/1695
evidence: source
notes: >-
  The rule was read in 3.1.2, and the workarounds follow from it. The thread reports the same error for an empty
  `description`, which has a rule of the same kind.
signatures:
  - because: the provider plans no `keyring` although the configuration has one
    when:
      error: { says: [".keyring: planned value", does not match config value] }
    confidence: high
    distinctive: true
    matches: [invalid-plan.txt]
    lookalikes: [timed-out.txt]
