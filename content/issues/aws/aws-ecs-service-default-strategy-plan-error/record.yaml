format: 1
id: aws-ecs-service-default-strategy-plan-error
title: ECS service that uses the cluster's default strategy fails every plan
provider: hashicorp/aws
resourceTypes: [aws_ecs_service]
attributes: [capacity_provider_strategy, force_new_deployment]
symptom: upgrade-regression
severity: blocks-apply
defectClass: server-default
summary: >-
  A service with no `launch_type` and no `capacity_provider_strategy` is created, and every later plan fails with
  a demand for `force_new_deployment`, although nobody changed the strategy. You get the same error, by design, when
  you do edit a strategy.
rootCause: >-
  ECS copies the cluster's default strategy into the service, and the provider stores it. The configuration has none,
  so the provider sees a removal, and it refuses any change of strategy without `force_new_deployment`.
repro:
  steps:
  - Apply the configuration.
  - Plan again.
  expected: No changes.
  actual: The plan fails.
  basis: derived
  validatedWith: 6.46.0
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
- summary: If you did mean to change the strategy, set `force_new_deployment = true`.
  risk: >-
    Every update of the service then starts new tasks. For a service that only took the default, this lets the provider
    try to remove the strategy.
  snippet: |
    force_new_deployment = true
resolution: open
versions:
- event: introduced
  version: 6.15.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/43533
  note: Earlier releases replace the service instead.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/44776
evidence: source
notes: >-
  The check was read in code later than 6.15.0 whose exact release is not known, so no later release is marked. The
  release notes from 6.71.0 to 6.74.0 name no fix. The error does not say whether the strategy was edited.
signatures:
- because: the provider demands `force_new_deployment` for a change of strategy
  when:
    error:
      says: force_new_deployment should be true when capacity_provider_strategy is being updated
  confidence: medium
  distinctive: true
  matches: [refused.txt]
  lookalikes: [other-error.txt]
