format: 1
id: aws-autoscaling-group-mixed-instances-inconsistent-plan
title: Auto Scaling group fails on the launch template version when its overrides change
provider: hashicorp/aws
resourceTypes: [aws_autoscaling_group]
attributes: [mixed_instances_policy.launch_template.launch_template_specification.version]
symptom: apply-error
severity: blocks-apply
defectClass: inconsistent-plan
summary: >-
  A group with `mixed_instances_policy` takes its version from the launch template. When the template and the `override`
  blocks change in the same run, the apply fails with an inconsistent final plan for `version`.
rootCause: >-
  From 5.23.0, a change to the overrides makes the provider write the whole policy back into the plan. A version that
  is still unknown is lost in that copy, and differs from the real one during apply.
repro:
  steps:
  - Apply the configuration.
  - Change the instance type in both the template and the override, and apply.
  expected: Both are updated.
  actual: The template is updated, and the group fails.
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: Plan and apply again. The new version is known by then.
  risk: Until then the group keeps the previous version and overrides.
resolution: fixed
versions:
- event: introduced
  version: 5.23.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/34086
- event: fixed
  version: 5.37.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/35774
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/34543
  pullRequest: 35774
  commit: 098803bb83cb2f332dd3b3dbc79e2b694f606309
evidence: source
notes: The copy came with pull request 34086 and was read in 5.36.0. The fix makes `version` computed.
signatures:
- because: the launch template version in the group's mixed instances policy was planned as empty
  when:
    error:
      says: 'invalid new value for .mixed_instances_policy*.version: was cty.StringVal("")'
  confidence: high
  distinctive: true
  matches: [version-changed.txt]
  lookalikes: [tags.txt, known-version.txt]
