format: 1
id: aws-msk-cluster-empty-authentication-block-diff
title: MSK cluster keeps removing an empty tls or sasl block, and the apply fails
provider: hashicorp/aws
resourceTypes: [aws_msk_cluster]
attributes: [client_authentication.tls, client_authentication.sasl]
symptom: perpetual-diff
severity: blocks-apply
defectClass: empty-versus-null
summary: >-
  Every plan removes a `tls` or `sasl` block from `client_authentication` that you did not write and that turns
  nothing on. The apply fails, because MSK finds no update to the security settings in the request.
rootCause: >-
  MSK can report a method that is off as disabled, instead of leaving it out. The provider made a block from that, and
  sent its absence from the configuration as a security update that changed nothing.
repro:
  steps:
  - Apply the configuration.
  - Turn TLS client authentication on and then off again in the console.
  - Apply again.
  expected: No changes.
  actual: The plan removes an empty `tls` block, and the apply fails.
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: Add the empty block that the plan removes to `client_authentication`.
  risk: >-
    A new cluster made from this configuration can get the opposite diff, and then needs the block deleted. Before
    4.16.0, an empty block crashes the provider when it creates a cluster or changes its authentication.
resolution: fixed
versions:
- event: seen
  version: 4.13.0
  evidence: source
- event: seen
  version: 5.45.0
  evidence: source
- event: fixed
  version: 6.37.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/42163
  note: >-
    From this release, a plan that removes a `sasl` or `tls` block with a method turned on really turns it off, which
    locks out its clients. Before you apply, write every method in use into the configuration. The fix does not cover
    an empty block that you wrote and that the plan keeps adding; delete that one.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/24914
  pullRequest: 42163
evidence: source
notes: >-
  The read and the update were checked in 4.13.0, 5.45.0 and code from shortly before the fix. The fix was read on its
  pull request's branch, not as merged. It hides only a block that the configuration lacks. The opposite diff, which
  adds an empty block that you wrote, gives the same error and is not known to be fixed; deleting the block ends it.
  Before 4.13.0, any change in this block replaced the cluster.
signatures:
- because: MSK finds nothing to change in a security update
  when:
    error:
      says: does not include any updates to the security setting
  confidence: medium
  distinctive: true
  matches: [refused.txt]
  lookalikes: [busy.txt]
- because: an empty `tls` block is removed
  when:
    change:
      action: update
      has:
        all:
        - { path: client_authentication.tls, action: remove }
        - none:
          - { path: client_authentication.tls.certificate_authority_arns, value: { not: { is: empty } } }
  confidence: medium
  matches: [removed.txt]
  lookalikes: [added.txt, turned-on.txt]
