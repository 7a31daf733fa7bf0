format: 1
id: aws-db-instance-lost-after-blue-green
title: Database drops out of state after a blue/green switchover made outside Terraform
provider: hashicorp/aws
resourceTypes: [aws_db_instance]
attributes: [id]
symptom: undetected-drift
severity: blocks-apply
defectClass: vanishing-resource
summary: >-
  You switch over a blue/green deployment in the console and delete the old instance. Terraform reports the database
  as deleted and plans a new one. Creating it fails, because the name is taken by the instance that is serving.
rootCause: >-
  Since 5.0.0 the provider finds an instance by its resource id. A switchover gives the name to another instance with
  another resource id, and the provider did not fall back to the name.
repro:
  steps:
  - Apply the configuration.
  - Create a blue/green deployment in the console, switch over, and delete the old instance.
  - Plan.
  expected: No changes.
  actual: The instance will be created.
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: >-
    Take the instance out of state with `terraform state rm`, if it is still there, and import it by its identifier.
  risk: >-
    An import sets `skip_final_snapshot` to true in state until the next apply, and that apply sets a configured `password`
    again. If you set `snapshot_identifier` or `restore_to_point_in_time`, put it in `ignore_changes` first: neither is
    imported, so the plan would replace the database, with no final snapshot. Turn off `blue_green_update` for that
    apply, or even `apply_immediately = true` starts another switchover and deletes the instance that it leaves behind.
    Read the plan for other arguments that force replacement.
resolution: fixed
versions:
- event: introduced
  version: 5.0.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/31232
- event: fixed
  version: 5.31.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/34728
  note: An instance that has already been dropped from state must still be imported.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/34728
  pullRequest: 34728
  commit: d22bdb5a0381a48f8d78cd1d5e17cddcb4551e4e
evidence: source
notes: >-
  The look-up was read in 4.67.0, 5.0.0, 5.30.0 and 5.31.0. The fix tries the name only when the resource id is gone,
  so while the old instance exists, state still follows it. A name that is taken has other causes, so the error is
  only a hint.
signatures:
- because: an instance cannot be created because its name is taken
  when:
    error:
      says: [creating RDS DB Instance, DBInstanceAlreadyExists]
  confidence: low
  matches: [name-taken.txt]
  lookalikes: [no-subnet-group.txt]
