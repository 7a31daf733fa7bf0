format: 1
id: github-actions-environment-secret-overwritten
title: An environment secret that was set outside Terraform is overwritten despite ignore_changes
provider: integrations/github
resourceTypes: [github_actions_environment_secret]
attributes: [plaintext_value, encrypted_value]
symptom: spurious-replacement
severity: destroys-data
defectClass: vanishing-resource
summary: >-
  After someone sets the real value on GitHub, the plan creates the secret again, even with `ignore_changes` on the
  value. Applying writes the placeholder over the real value, which GitHub cannot give back. From 6.11.0, any in-place
  update of the secret, such as for a renamed repository, still overwrites the real value, so do not apply a plan that
  shows one.
rootCause: >-
  The provider cannot read a secret, so it compared the time of the last update. If that differed, it dropped the
  resource from state, and `ignore_changes` has no effect on a create. The fix keeps the resource and blanks the
  stored value.
repro:
  steps:
    - Apply with provider 6.6.0.
    - Change the secret's value on GitHub, then plan.
  expected: No changes.
  actual: The secret will be created.
  basis: derived
  validatedWith: 5.45.0
workarounds:
  - summary: >-
      Stop managing a secret whose value is set elsewhere. Remove its block and run `terraform state rm <address of
      the secret>` before the next apply.
    risk: Terraform no longer creates or deletes the secret. Removing the block alone can delete it.
resolution: fixed
versions:
  - event: seen
    version: 4.12.0
    evidence: source
  - event: fixed
    version: 6.8.0
    evidence: source
    url: https://github.com/integrations/terraform-provider-github/pull/2651
    note: >-
      When you upgrade, keep ignoring the value, and for releases after 6.13.0 ignore `updated_at` too.
upstream:
  issue: https://github.com/integrations/terraform-provider-github/issues/2288
  pullRequest: 2651
  commit: 4af3fd32fe7574097844aa9096e8b1bb41978303
evidence: source
notes: >-
  The read was compared on every release from 4.12.0. Without `ignore_changes`, restoring the configured value is
  intended. The plan looks like that of a new secret, except that Terraform refreshes the same address first. Releases
  6.11.0 to 6.13.0 mean to restore the value unless `remote_updated_at` is ignored. By their source they never do,
  because they wait for the plan to change that attribute, and only the refresh changes it. This was not run. The
  unreleased code after 6.13.0 drops that condition, and its documentation says to ignore `updated_at`.
signatures:
  - because: an environment secret is refreshed, and one is then planned as new
    confidence: low
    when:
      all:
        - resource:
            did: refresh
        - change:
            action: create
    matches: [created-again.txt]
    lookalikes: [new.txt]
