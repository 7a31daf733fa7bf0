format: 1
id: aws-eks-cluster-auto-mode-node-role-replaced
title: EKS cluster is replaced when Auto Mode or its built-in node pools are turned off
provider: hashicorp/aws
resourceTypes: [aws_eks_cluster]
attributes: [compute_config.node_role_arn]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  You turn off Auto Mode, or empty `node_pools`, and `node_role_arn` goes to null with it. The plan destroys the cluster,
  although EKS can make that change in place.
rootCause: >-
  Only a change from one node role to another needs a new cluster, but the provider also forced replacement when the role
  was removed.
repro:
  steps:
  - Apply the configuration.
  - Set `node_pools` to `[]`, remove `node_role_arn`, and plan.
  expected: The cluster is updated in place.
  actual: The cluster must be replaced.
  basis: derived
  validatedWith: 6.46.0
workarounds:
- summary: Keep `node_role_arn` as it is, and change only `enabled` in the three Auto Mode blocks.
  risk: >-
    This is reported to work for turning Auto Mode off, which ends its nodes. It does not help with emptying `node_pools`, and
    EKS may refuse the request. Check that the plan is an update.
resolution: fixed
versions:
- event: seen
  version: 5.84.0
  evidence: thread
  url: https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3321
- event: fixed
  version: 6.13.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/42483
  note: >-
    Fixed releases still replace the cluster if the role is removed while Auto Mode stays on with built-in node pools.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/40582
  pullRequest: 42483
  inferred: true
evidence: source
notes: >-
  The plan-time check was read before the fix, at commit 00555dc5b3, and after it. The releases are from a module's
  tracker and the release notes.
signatures:
- because: '`node_role_arn` goes to null and forces replacement'
  when:
    change:
      has: { path: compute_config.node_role_arn, before: { is: set }, after: null, forces: true }
  confidence: high
  distinctive: true
  matches: [replaced.txt]
  lookalikes: [other-role.txt]
