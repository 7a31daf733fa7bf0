format: 1
id: google-compute-security-policy-rule-edit-ignored
title: Editing a Cloud Armor rule plans no changes, and the old rule stays in force
provider: hashicorp/google
resourceTypes: [google_compute_security_policy]
attributes: [rule, rule.match]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  You change a rule's expression, address ranges or description, and keep its priority and action. The plan reports
  no changes, so the policy goes on allowing and denying what it did before.
rootCause: >-
  Rules are a set. To stop unchanged rules from being redrawn, 7.37.0 began to tell them apart by priority and action
  alone. An edited rule then counts as the same member, so no change is planned or sent.
repro:
  steps:
    - Apply the configuration with provider 7.39.0.
    - Change `/internal` to `/admin` in the expression, and plan.
  expected: The rule is updated.
  actual: No changes.
  basis: reported
workarounds:
  - summary: Make the same edit in the console or with `gcloud`, and keep it in the configuration too.
    risk: It takes effect at once, with no plan to review, and Terraform does not tell you if the two differ.
    from: 7.37.0
    before: 7.42.0
resolution: fixed
versions:
  - event: introduced
    version: 7.37.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/27754
  - event: fixed
    version: 7.42.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/28420
    note: The first plan has every rule edit that was ignored until then. Read it, since those edits now reach traffic.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/27936
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/28390
  pullRequest: 28420
  commit: 267f49b701ceb7e7f3ebb485b17db68187100dc8
  inferred: true
evidence: source
notes: >-
  The set's hash function was compared at 7.36.0, 7.37.0 and in the fix, which is matched to the threads by its subject.
  An empty plan cannot show the fault, so the signature is only a hint.
signatures:
  - because: a security policy shows no changes, as it does when a rule's match is edited
    confidence: low
    when:
      all:
        - { resource: {} }
        - { noChanges: true }
    matches: [no-changes.txt]
    lookalikes: [described.txt]
