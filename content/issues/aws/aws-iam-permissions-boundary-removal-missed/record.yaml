format: 1
id: aws-iam-permissions-boundary-removal-missed
title: A permissions boundary that was removed outside Terraform is not noticed
provider: hashicorp/aws
resourceTypes: [aws_iam_role, aws_iam_user]
attributes: [permissions_boundary]
symptom: undetected-drift
severity: silently-wrong
defectClass: drift-missed
summary: >-
  If someone takes the permissions boundary off a role or user, the plan shows no changes. The state still
  lists the boundary, while the role has all that its policies allow.
rootCause: The read set `permissions_boundary` only when IAM returned one, and otherwise kept the old value.
repro:
  steps:
    - Apply the configuration.
    - Run `aws iam delete-role-permissions-boundary` for the role.
    - Plan.
  expected: The boundary is put back.
  actual: No changes.
  basis: run
workarounds:
  - summary: >-
      Check with `aws iam get-role`, and put a missing boundary back with `aws iam
      put-role-permissions-boundary`. For a user, use `get-user` and `put-user-permissions-boundary`.
    risk: Terraform will miss the next removal too.
resolution: fixed
versions:
  - event: seen
    version: 4.0.0
    evidence: source
  - event: fixed
    version: 5.22.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-aws/pull/33963
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/16534
  pullRequest: 33963
  commit: e7e300f62390057fd6eb3cedfe10f4a2f1ffd8e0
evidence: source
notes: >-
  The read of a role was checked in 4.0.0, and that of both types in the fix. An empty plan cannot show the
  fault, so the signature is low.
signatures:
  - because: a role or user with a permissions boundary is planned with no changes
    when:
      all:
        - noChanges: true
        - config:
            has: { path: permissions_boundary }
    confidence: low
    matches: [no-changes.txt]
    lookalikes: [no-boundary.txt]
