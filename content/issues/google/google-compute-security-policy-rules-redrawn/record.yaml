format: 1
id: google-compute-security-policy-rules-redrawn
title: Cloud Armor policy shows unchanged rules as removed and added again
provider: hashicorp/google
resourceTypes: [google_compute_security_policy]
attributes: [rule, rule.preview]
symptom: perpetual-diff
severity: noise
defectClass: set-churn
summary: >-
  The plan removes rules from a security policy and adds them back with the same priority, action and match. For
  some policies it happens whenever any one rule changes, and for others on every run.
rootCause: >-
  Rules are a set, and were told apart by all of their values, including `preview` and nested blocks that the
  API fills in. A rule in state then differed from the same rule in the configuration. Several releases mended
  single fields, and 7.37.0 changed how rules are identified.
repro:
  steps:
    - Apply the configuration with provider 7.33.0.
    - Change the description of the default rule, and plan.
  expected: Only the default rule changes.
  actual: The other rule is also shown as removed and added.
  basis: reported
  validatedWith: 7.33.0
workarounds:
  - summary: Write `preview = false` in every rule that is enforced.
    risk: None, since it is the default. It helped one reporter, but others see the diff with it set.
  - summary: Check by priority that each removed rule is added back unchanged, then apply.
    risk: A real edit is easy to miss among the rest.
resolution: fixed
versions:
  - event: seen
    version: 4.14.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-google/issues/9084
  - event: fixed
    version: 7.37.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-google/pull/27754
    note: 7.37.0 to 7.41.0 ignore an edit that keeps a rule's priority and action, so go to 7.42.0.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/16882
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/8251
    - https://github.com/hashicorp/terraform-provider-google/issues/9084
    - https://github.com/hashicorp/terraform-provider-google/issues/13863
  pullRequest: 27754
  commit: e32df498a39795ed64a14e71135bb6ad6b61c09d
  inferred: true
evidence: changelog
notes: >-
  The fix was confirmed in the changelog and the schema, and is matched to the threads by its subject. The first
  thread was still open when read.
signatures:
  - because: a rule is removed and added again with the same settings
    confidence: high
    when:
      change:
        has:
          all:
            - { path: rule, readded: { except: [preview] } }
            - { none: [{ path: rule.preview, value: true }] }
    matches: [redrawn.txt]
    lookalikes: [tightened.txt, enforced.txt]
