format: 1
id: random-password-import-replaced
title: Imported password or string is replaced unless the configuration uses the default settings
provider: hashicorp/random
resourceTypes: [random_password, random_string]
attributes:
  [
    special,
    upper,
    lower,
    numeric,
    length,
    override_special,
    min_lower,
    min_upper,
    min_numeric,
    min_special
  ]
symptom: import-diff
severity: destroys-data
defectClass: never-read-back
summary: >-
  Straight after an import, the plan replaces the value, with a setting such as `special` going from `true` to
  `false`. Applying generates a new secret and hands it to everything that uses it. In old releases the settings are
  null after an import, so any configuration is replaced.
rootCause: >-
  An import is given only the value and cannot see your configuration. It stores the value's length and the default
  for every other setting, and each setting forces replacement when it changes.
repro:
  steps:
    - Plan the configuration.
  expected: The password is imported with no change.
  actual: It must be replaced, because of `special`.
  basis: run
  validatedWith: 3.9.0
workarounds:
  - summary: Ignore changes to the settings that the plan marks, as the provider's documentation advises.
    risk: >-
      Editing them no longer makes a new value. They do apply when you next replace it, and you can remove the rule
      then.
    snippet: |
      lifecycle {
        ignore_changes = [special] # list each setting that your plan marks
      }
  - summary: >-
      Pull the state, set the stored settings to match your configuration, raise `serial` and push it back.
    risk: >-
      The pulled file holds your secrets in clear text, and a slip can damage the state. Keep a copy until the plan
      is clean.
resolution: by-design
versions:
  - event: seen
    version: 2.3.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-random/issues/119
  - event: seen
    version: 3.6.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-random/issues/552
  - event: seen
    version: 3.9.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-random/issues/106
  duplicates:
    - https://github.com/hashicorp/terraform-provider-random/issues/552
    - https://github.com/hashicorp/terraform-provider-random/issues/119
evidence: source
notes: >-
  Run with 3.9.0, which needs no cloud. The documentation lists this as a limit of import, and the main thread is
  open. After `terraform import`, the plan cannot be told from an edit of the same setting, so that case is a hint.
signatures:
  - because: a value is replaced as it is imported, because of a generation setting
    when:
      change:
        imported: true
        has: { path: [special, upper, lower, numeric, number, override_special, "min_*", keepers], forces: true }
    confidence: high
    matches: [imported.txt]
    lookalikes: [rotated.txt]
  - because: "`length` is missing from state and forces replacement, as after an import with an old release"
    when:
      change:
        has: { path: length, before: null, after: { is: set }, forces: true }
    confidence: high
    matches: [old-import.txt]
    lookalikes: [rotated.txt]
  - because: a generation setting forces replacement, which is this bug if you have just imported the value
    when:
      change:
        has: { path: [special, upper, lower, numeric, number, override_special, "min_*"], forces: true }
    confidence: low
    matches: [imported.txt]
    lookalikes: [rotated.txt]
