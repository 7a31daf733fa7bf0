format: 1
id: aws-eks-cluster-subnets-replaced
title: Changing an EKS cluster's subnets or security groups replaces it
provider: hashicorp/aws
resourceTypes: [aws_eks_cluster]
attributes: [vpc_config.subnet_ids, vpc_config.security_group_ids]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  Any change to `subnet_ids` or `security_group_ids` in `vpc_config` destroys the cluster and everything that runs
  in it. Since October 2023, EKS can change both on a running cluster within its VPC.
rootCause: Both arguments forced replacement, from the time when EKS could not change them.
repro:
  steps:
  - Apply the configuration.
  - Add a subnet of the same VPC to `subnet_ids`, and plan.
  expected: The cluster is changed in place.
  actual: The cluster must be replaced.
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: >-
    Make the change with `aws eks update-cluster-config --resources-vpc-config`, then put the same ids in the configuration.
  risk: >-
    Apply nothing while the two differ, because that plan replaces the cluster. EKS takes only subnets of the cluster's
    own VPC.
resolution: fixed
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: fixed
  version: 5.25.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/34209
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/34090
  pullRequest: 34209
  commit: da1568d5fd4be0e461403b36c812d42fce19ee4e
  inferred: true
evidence: source
notes: >-
  The schema was read in 4.0.0, 5.24.0 and 5.25.0. The release notes give the pull request as 32409, but the change
  was merged with 34209. A move to another VPC looks the same and does need a new cluster.
signatures:
- because: the cluster's subnets or security groups force replacement
  when:
    change:
      has: { path: [vpc_config.subnet_ids, vpc_config.security_group_ids], forces: true }
  confidence: medium
  matches: [replaced.txt]
  lookalikes: [new-role.txt]
