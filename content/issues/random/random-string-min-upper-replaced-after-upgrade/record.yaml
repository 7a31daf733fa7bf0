format: 1
id: random-string-min-upper-replaced-after-upgrade
title: A password or string with min_upper is replaced after an upgrade to 3.4.0 or 3.4.1
provider: hashicorp/random
resourceTypes: [random_string, random_password]
attributes: [min_upper]
symptom: upgrade-regression
severity: destroys-data
defectClass: state-mismatch
summary: >-
  After an upgrade from 3.2.0 or older, the plan replaces a value that nobody edited, with `min_upper` going from 0 to
  the number that has always been in the configuration. Applying generates a new secret or name, and changes
  everything that uses it.
rootCause: >-
  3.4.0 converts older state by copying each setting to a new structure, and the copy leaves out `min_upper`.
  It reads as 0, and a change to it forces replacement. The fix copies it, but cannot bring it back to state
  that an affected release has already saved.
repro:
  steps:
    - Apply the configuration with 3.1.0.
    - Upgrade to 3.4.1, and plan.
  expected: No changes.
  actual: The string must be replaced, because `min_upper` goes from 0 to 2.
  basis: run
workarounds:
  - summary: Ignore changes to `min_upper`.
    risk: >-
      An apply saves the 0 in state, so keep the rule on later releases too, until you next replace the value.
      Until then, editing `min_upper` makes no new value.
    snippet: |
      lifecycle {
        ignore_changes = [min_upper]
      }
resolution: fixed
versions:
  - event: introduced
    version: 3.4.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-random/releases/tag/v3.4.0
    note: The move to the Plugin Framework, with new state upgraders.
  - event: fixed
    version: 3.4.2
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-random/pull/304
upstream:
  issue: https://github.com/hashicorp/terraform-provider-random/issues/302
  pullRequest: 304
  commit: bf78390997417c82c2a3df74282ef0c3dd5e0c50
evidence: source
notes: >-
  The upgraders of both types were read in 3.4.0 and 3.4.2. State saved by 3.3.x needs no conversion, and keeps the
  setting. On state from 3.1.0, 3.4.2 plans a harmless update in place that shows no attribute, and 3.4.3 plans
  nothing. Adding `min_upper` yourself gives the same plan as the bug.
signatures:
  - because: "`min_upper` goes up from 0 and forces replacement, and no other setting changes"
    when:
      change:
        has:
          all:
            - { path: min_upper, before: 0, forces: true }
            - none: [{ path: [length, min_lower, min_numeric, min_special, special, upper, lower, keepers], forces: true }]
    confidence: medium
    distinctive: true
    matches: [replaced.txt]
    lookalikes: [stricter.txt]
