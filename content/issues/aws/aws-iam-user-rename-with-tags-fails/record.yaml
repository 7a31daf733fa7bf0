format: 1
id: aws-iam-user-rename-with-tags-fails
title: Renaming an IAM user and changing its tags in one apply fails with NoSuchEntity
provider: hashicorp/aws
resourceTypes: [aws_iam_user]
attributes: [name, tags]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  When `name` and `tags` change together, the apply fails because the user cannot be found, and neither change is made.
  A `Name` tag that follows the name is enough to cause it.
rootCause: >-
  Tags are written before the rest of an update, and the provider addressed the user by its new name, which did not exist
  yet.
repro:
  steps:
  - Apply the configuration.
  - Change the name and the tag, and apply.
  expected: The user is renamed and tagged.
  actual: Tagging fails with `NoSuchEntity`.
  basis: run
workarounds:
- summary: Change the name in one apply and the tags in another.
  risk: After the failure, check that the plan still shows the rename before you apply.
resolution: fixed
versions:
- event: seen
  version: 6.2.0
  evidence: report
  note: Reproduced with Terraform 1.15.5 against moto 5.1.22.
- event: seen
  version: 6.26.0
  evidence: thread
  url: https://github.com/hashicorp/terraform-provider-aws/issues/45607
- event: fixed
  version: 6.27.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/45608
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/45607
  pullRequest: 45608
evidence: thread
notes: >-
  The cause is from the fixing pull request. The source of 5.45.0 still tags by id, so the fault came after it and by
  6.2.0, where it was run.
signatures:
- because: tagging an IAM user fails because no user has that name
  when:
    error:
      says:
      - updating tags for IAM (Identity & Access Management) User
      - NoSuchEntity
  confidence: high
  matches: [not-found.txt]
  lookalikes: [denied.txt]
