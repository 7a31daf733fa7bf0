format: 1
id: github-actions-organization-secret-destroy-on-drift-rewritten
title: A provider upgrade rewrites Actions organization secrets because of destroy_on_drift
provider: integrations/github
resourceTypes: [github_actions_organization_secret]
attributes: [destroy_on_drift]
symptom: upgrade-regression
severity: destroys-data
defectClass: new-default
summary: >-
  With no edit, the plan adds `destroy_on_drift = true` to every organization secret, and updates or replaces it. From
  6.11.0 it removes that value instead, in place. Either way, applying writes the value that Terraform holds to GitHub.
  That is harmless if it is the real one, but a placeholder or an imported secret's empty value overwrites the real
  value for good, even with `ignore_changes` on the value.
rootCause: >-
  The new argument has a default that older state lacks, and the migration meant to add it runs only on state in the
  format of Terraform 0.11. A change to the argument forces replacement on 6.7.4, 6.7.5 and 6.8.2 to 6.10.2, and on
  other releases any update sends the secret's value again. 6.10.0 repairs the migration. 6.11.0 drops the default but
  leaves `true` in state, so the plan changes the argument once more.
repro:
  steps:
    - Apply with provider 6.6.0.
    - Plan with 6.7.3, 6.9.1 or 6.13.0.
  expected: No changes.
  actual: The secret is updated in place, or on 6.9.1 replaced.
  basis: reported
  validatedWith: 5.45.0
workarounds:
  - summary: >-
      Add `destroy_on_drift` to the secret's `ignore_changes`, beside any names that are there. Keep it there on later
      releases, 6.10.0 included, whose migration skips state that was saved with this workaround. From 6.11.0, also
      do this before you delete the deprecated argument from your configuration, because that edit writes the value too.
    risk: >-
      Before 6.11.0, an ignored argument that state lacks counts as `false`. On 6.7.5 and 6.8.3 to 6.10.2, a change on
      GitHub then empties the value in state, and the secret is replaced unless you ignore the value too. On the other
      releases before 6.11.0, the change is missed. Any other update or replacement still writes the value.
    from: 6.7.0
    snippet: |
      lifecycle {
        # Keep the names that you already ignore.
        ignore_changes = [destroy_on_drift]
      }
  - summary: >-
      Stop managing a secret whose value is set elsewhere. Remove its block and run `terraform state rm <address of
      the secret>` before the next apply.
    risk: Terraform no longer manages the secret. Removing the block alone deletes it.
resolution: open
versions:
  - event: introduced
    version: 6.7.0
    evidence: source
    url: https://github.com/integrations/terraform-provider-github/pull/1351
  - event: fixed
    version: 6.10.0
    evidence: source
    url: https://github.com/integrations/terraform-provider-github/pull/3065
    note: Only for state that was last saved by a release before 6.7.0, or that already has the value.
  - event: introduced
    version: 6.11.0
    evidence: source
    url: https://github.com/integrations/terraform-provider-github/pull/3069
    note: The plan now removes the value.
  - event: seen
    version: 6.13.0
    evidence: source
upstream:
  issue: https://github.com/integrations/terraform-provider-github/issues/2804
  inferred: true
evidence: source
notes: >-
  The schema was compared on every release from 6.6.0 to 6.11.0, and on 6.13.0. Nothing was run. The plan from 6.11.0 is
  derived from the source, and no report of it was found. It does not affect a secret that was created or imported on
  6.11.0 or later, or one whose configuration keeps setting the argument. On 6.7.0, the report's apply also ends with
  "Root object was present, but now absent": the read takes the provider's own write for drift, after the value has been
  sent.
signatures:
  - because: the default `destroy_on_drift` is added to an existing secret
    confidence: high
    when:
      change:
        has: { path: destroy_on_drift, before: null, after: true }
    matches: [updated.txt, replaced.txt]
    lookalikes: [turned-off.txt]
  - because: the former default of `destroy_on_drift` is removed, and that update writes the secret again
    confidence: medium
    when:
      change:
        action: update
        has: { path: destroy_on_drift, before: true, after: null }
    matches: [default-removed.txt]
    lookalikes: [turned-off.txt]
