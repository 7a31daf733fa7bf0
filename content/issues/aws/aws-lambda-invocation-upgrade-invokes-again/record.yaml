format: 1
id: aws-lambda-invocation-upgrade-invokes-again
title: Upgrading from before 5.1.0 invokes the function of every aws_lambda_invocation again
provider: hashicorp/aws
resourceTypes: [aws_lambda_invocation]
attributes: [lifecycle_scope, terraform_key]
symptom: upgrade-regression
severity: silently-wrong
defectClass: new-default
summary: >-
  After an upgrade, the plan adds `lifecycle_scope` and `terraform_key` to invocations that nobody edited. Applying that
  harmless-looking update calls the function again, which matters if it migrates a database or seeds data.
rootCause: >-
  5.1.0 added both arguments with defaults and did not write them into older state. It also gave the resource an update
  step, which always invokes the function.
repro:
  steps:
  - Apply the configuration with 5.0.1 or earlier.
  - Upgrade to 5.1.0, and apply.
  expected: No changes.
  actual: The resource is updated, and the function runs again.
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: Stay on 5.0.1 or earlier until you can go straight to 5.84.0 or later.
  risk: >-
    You go without the releases in between. It only helps if no affected release has applied the update yet.
  from: 5.1.0
resolution: fixed
versions:
- event: introduced
  version: 5.1.0
  evidence: source
- event: fixed
  version: 5.84.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/40958
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/31786
  pullRequest: 40958
  inferred: true
evidence: source
notes: >-
  The defaults and the update step were read in 5.1.0 and 5.45.0. The thread reports an error that has the same cause.
  The fix's state upgrade, which fills in both defaults, was read in later source.
signatures:
- because: '`lifecycle_scope` and `terraform_key` are added with their defaults'
  when:
    change:
      action: update
      has:
        all:
        - { path: lifecycle_scope, before: null, after: CREATE_ONLY }
        - { path: terraform_key, before: null, after: tf }
  confidence: high
  distinctive: true
  matches: [defaults-added.txt]
  lookalikes: [crud.txt]
