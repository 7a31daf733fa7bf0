format: 1
id: aws-batch-compute-environment-template-version-inconsistent-plan
title: New launch template version fails a Batch compute environment with an inconsistent final plan
provider: hashicorp/aws
resourceTypes: [aws_batch_compute_environment]
attributes: [compute_resources.launch_template.version]
symptom: apply-error
severity: blocks-apply
defectClass: inconsistent-plan
summary: >-
  You edit a launch template whose `latest_version` or `default_version` a compute environment uses. The plan updates
  the environment in place, and the apply fails because that has turned into a replacement. It happens to environments
  with their own service role, or with an `allocation_strategy` other than `BEST_FIT_PROGRESSIVE` and
  `SPOT_CAPACITY_OPTIMIZED`, including none.
rootCause: >-
  The provider does not update such environments in place, and forced replacement when the version differed from
  state. A version that was unknown at plan time did not count as different, so the replacement appeared only during
  the apply.
repro:
  steps:
  - Apply the configuration.
  - Change the template's `user_data`, and apply.
  expected: The plan shows the replacement, and the apply makes it.
  actual: The apply fails with an inconsistent final plan.
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: Plan and apply again. The template's version is known by then.
  risk: >-
    The second plan replaces the environment, which ends its running jobs. Batch does not delete an environment that
    a job queue still uses.
  destructive: true
resolution: fixed
versions:
- event: introduced
  version: 5.10.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/30438
- event: seen
  version: 5.49.0
  evidence: thread
  url: https://github.com/hashicorp/terraform-provider-aws/issues/37440
- event: fixed
  version: 6.8.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/43337
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/37440
  duplicates:
  - https://github.com/hashicorp/terraform-provider-aws/issues/39470
  pullRequest: 43337
  inferred: true
evidence: source
notes: >-
  The schema was read in 5.9.0, where the version always forces replacement, and in 5.10.0 and 5.45.0. The handling
  of an unknown version was read in code after the fix, whose release comes from the release notes. The error does
  not name the argument, and another unknown one could cause it too.
signatures:
- because: the update of a compute environment becomes a replacement during the apply
  when:
    any:
    - error:
        says: changed the planned action from Update to DeleteThenCreate
    - error:
        says: changed the planned action from Update to CreateThenDelete
  confidence: medium
  matches: [inconsistent.txt]
  lookalikes: [other-order.txt]
