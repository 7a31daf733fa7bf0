format: 1
id: aws-ecs-service-capacity-provider-replaced
title: ECS service is replaced over its capacity provider strategy
provider: hashicorp/aws
resourceTypes: [aws_ecs_service]
attributes: [capacity_provider_strategy]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  Adding, removing or editing `capacity_provider_strategy` destroys the service and stops its tasks, although ECS
  can change it with a rolling deployment. A service that sets no strategy and no `launch_type` takes the cluster's
  default, and is then replaced on every apply.
rootCause: >-
  The provider forced a new service on any change of the strategy, unless `force_new_deployment` was true and there
  was a strategy both before and after. The block is not computed, so a default that ECS copied from the cluster counted
  as one that you had removed.
repro:
  steps:
  - Apply the configuration.
  - Plan again.
  expected: No changes.
  actual: The service must be replaced, because its strategy is removed.
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: >-
    If you never set a strategy, repeat the cluster's default in the service, exactly as the service has it now.
  risk: >-
    The service no longer takes a later default when it is created again. Any other value is still a change, so read
    the next plan.
  snippet: |
    capacity_provider_strategy {
      capacity_provider = "<current provider>"
      base              = "<current base>"
      weight            = "<current weight>"
    }
- summary: Ignore the strategy.
  risk: Terraform no longer applies your own edits to it, or shows changes made elsewhere.
  snippet: |
    lifecycle {
      ignore_changes = [capacity_provider_strategy]
    }
- summary: To edit a strategy that the service already has, set `force_new_deployment = true`.
  risk: >-
    Every update of the service then starts new tasks. Adding the first strategy or removing the last still replaces
    the service.
  snippet: |
    force_new_deployment = true
  from: 3.67.0
resolution: fixed
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: fixed
  version: 6.15.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/43533
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/22823
  duplicates:
  - https://github.com/hashicorp/terraform-provider-aws/issues/22408
  - https://github.com/hashicorp/terraform-provider-aws/issues/29143
  - https://github.com/hashicorp/terraform-provider-aws/issues/37848
  pullRequest: 43533
  inferred: true
evidence: source
notes: >-
  The rule was read in 4.0.0 and 5.45.0, and its successor in later code. The release comes from the release notes.
  From 6.15.0, a service that took the cluster's default fails to plan instead: see `aws-ecs-service-default-strategy-plan-error`.
signatures:
- because: '`capacity_provider_strategy` forces replacement'
  when:
    change:
      has: { path: capacity_provider_strategy, forces: true }
  confidence: high
  distinctive: true
  matches: [replaced.txt]
  lookalikes: [renamed.txt]
