format: 1
id: aws-redshift-cluster-default-encryption-removed
title: Plan turns off the encryption of a new Redshift cluster
provider: hashicorp/aws
resourceTypes: [aws_redshift_cluster]
attributes: [encrypted]
symptom: perpetual-diff
severity: silently-wrong
defectClass: server-default
summary: >-
  A cluster that does not set `encrypted` is created encrypted, and the next plan changes `encrypted` from `true`
  to `false`. Applying it asks Redshift to decrypt the cluster.
rootCause: >-
  Redshift has encrypted new clusters by default since January 2025. The provider's own default was `false`, which
  it left out of the request to create a cluster but sent in an update.
repro:
  steps:
  - Apply the configuration.
  - Plan again.
  expected: No changes.
  actual: '`encrypted` changes from `true` to `false`.'
  basis: derived
  validatedWith: 5.100.0
workarounds:
- summary: Set `encrypted = true`.
  risk: >-
    None for a cluster that is already encrypted. In a shared module, it also encrypts older clusters that are not.
  snippet: |
    encrypted = true
resolution: fixed
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: fixed
  version: 6.0.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/42631
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/42598
  duplicates:
  - https://github.com/hashicorp/terraform-provider-aws/issues/41040
  pullRequest: 42631
evidence: source
notes: >-
  The default, the create and the update were read in 4.0.0 and 5.45.0, and the create and the update again on the
  fix's branch. The fix takes a missing `encrypted` as `true`, and decrypts a new cluster if it is `false`. So before
  moving to 6.0.0, set `encrypted = false` on any older cluster that is to stay unencrypted. The release comes from
  the release notes.
signatures:
- because: '`encrypted` goes from `true` to `false`'
  when:
    change:
      action: update
      has: { path: encrypted, before: true, after: false }
  confidence: medium
  matches: [turned-off.txt]
  lookalikes: [turned-on.txt]
