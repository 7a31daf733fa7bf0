format: 1
id: random-keepers-null-value-replaced-after-upgrade
title: A random value with a null in keepers is replaced after an upgrade to 3.4.0 or 3.4.1
provider: hashicorp/random
resourceTypes: ["random_*"]
attributes: [keepers]
symptom: upgrade-regression
severity: destroys-data
defectClass: empty-versus-null
summary: >-
  A resource whose `keepers` has an entry that is null, often an unset variable of a module, is replaced after
  the upgrade. The plan shows that entry being added as null. Applying makes a new id, name or password.
rootCause: >-
  Older releases left null entries out of state. The rewrite in 3.4.0 keeps them in the plan, so the two maps
  differ, and any difference in `keepers` forces replacement. The fix updates the state in place when only
  null entries differ.
repro:
  steps:
    - Apply the configuration with 3.1.0.
    - Upgrade to 3.4.1, and plan.
  expected: The id is kept.
  actual: It must be replaced, because of a null entry in `keepers`.
  basis: run
workarounds:
  - summary: Ignore changes to `keepers` for as long as you use an affected release.
    risk: Real changes to `keepers` make no new value until you remove the rule.
    snippet: |
      lifecycle {
        ignore_changes = [keepers]
      }
resolution: fixed
versions:
  - event: introduced
    version: 3.4.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-random/releases/tag/v3.4.0
    note: The move to the Plugin Framework.
  - event: fixed
    version: 3.4.2
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-random/pull/305
upstream:
  issue: https://github.com/hashicorp/terraform-provider-random/issues/303
  pullRequest: 305
  commit: af2bfcaecff3c83d5e404f0d84015f9abb3a2787
evidence: source
notes: >-
  The change to the rule for `keepers` was read between 3.4.1 and 3.4.2. It was run with `random_id`, and the
  fix gives the other types the same rule.
signatures:
  - because: "`keepers` forces replacement by gaining an entry that is null"
    when:
      change:
        has:
          all:
            - { path: "keepers.*", action: add, after: null, forces: true }
            - none: [{ path: "keepers.*", value: { is: set } }]
    confidence: high
    distinctive: true
    matches: [replaced.txt]
    lookalikes: [new-keeper.txt]
