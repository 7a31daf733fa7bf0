format: 1
id: aws-s3-bucket-policy-principals-reordered
title: Policy principals are shuffled in the plan
provider: hashicorp/aws
resourceTypes: [aws_s3_bucket_policy, aws_s3_bucket, aws_iam_role]
attributes: [policy, assume_role_policy]
symptom: cosmetic
severity: noise
defectClass: reordered
summary: >-
  In a statement with several principals, the plan shows the same ARNs removed and added in another order. Since
  3.68.0 (3.69.0 for roles) order alone should not cause an update, but the shuffle still appears beside any real
  edit, where it can hide a principal that is really added or removed.
rootCause: >-
  AWS returns principals in an order of its own, which can differ between reads. The provider can tell that two
  whole policies are equivalent, but once anything else differs, Terraform compares the lists position by position.
repro:
  steps:
    - Apply the configuration with four or more roles.
    - Add one role to the list, and plan.
  expected: One added line.
  actual: Several of the other ARNs are removed and added again as well.
  basis: reported
  validatedWith: 6.46.0
workarounds:
  - summary: >-
      Before you approve, compare the sorted principals of `before` and `after` in the output of `terraform show
      -json`. Order has no effect on access.
    risk: >-
      None, but the diff stays. Do not ignore changes to the policy, which would hide real changes of access.
resolution: open
versions:
  - event: seen
    version: 4.10.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/24338
  - event: seen
    version: 4.64.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/30870
    note: On `assume_role_policy`.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/13144
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/18878
    - https://github.com/hashicorp/terraform-provider-aws/issues/30870
    - https://github.com/hashicorp/terraform-provider-aws/issues/22030
    - https://github.com/hashicorp/terraform-provider-aws/issues/24338
evidence: changelog
notes: >-
  Pull request 21997, in 3.68.0, closed the first thread by ignoring differences of order alone. The later threads,
  also closed, show the shuffle that remains, so no release is marked as the fix. Releases after 4.64.0 were not
  checked.
signatures:
  - because: a list of principals has the same members in another order
    when:
      any:
        - change: { has: { path: ["**.Principal.*", "**.NotPrincipal.*"], differs: order } }
        - drift: { has: { path: ["**.Principal.*", "**.NotPrincipal.*"], differs: order } }
    confidence: high
    distinctive: true
    matches: [shuffled.txt]
    lookalikes: [principal-added.txt]
  - because: principals are both removed and added, and some may only have moved
    when:
      change:
        has:
          all:
            - { path: ["**.Principal.AWS", "**.NotPrincipal.AWS"], action: remove }
            - { path: ["**.Principal.AWS", "**.NotPrincipal.AWS"], action: add }
    confidence: low
    matches: [shuffled.txt]
    lookalikes: [principal-added.txt]
