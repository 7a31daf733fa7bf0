format: 1
id: aws-ecs-service-registries-removal-ignored
title: Removing service_registries from an ECS service does nothing
provider: hashicorp/aws
resourceTypes: [aws_ecs_service]
attributes: [service_registries]
symptom: ignored-change
severity: silently-wrong
defectClass: removal-ignored
summary: >-
  You delete the `service_registries` block and the apply succeeds, but the tasks stay registered in Cloud Map. Every
  later plan removes the block again.
rootCause: >-
  With no block the provider left the list out of the request, which ECS takes as no change. It takes an empty list to
  remove a registry.
repro:
  steps:
  - Apply the configuration.
  - Delete the block, and apply.
  - Plan again.
  expected: No changes.
  actual: The block is removed again.
  basis: derived
  validatedWith: 4.67.0
workarounds:
- summary: Remove it with `aws ecs update-service --service-registries '[]'`.
  risk: ECS starts new tasks, and clients can no longer find the service by that name.
resolution: fixed
versions:
- event: introduced
  version: 4.7.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/23786
- event: fixed
  version: 4.65.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/30852
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/30852
  pullRequest: 30852
  commit: f52ebb0ed49fe6cc47fc6c43604ae77404ae1f4b
evidence: source
notes: >-
  Up to 4.6.0, removing the block replaces the service. The update was read in 4.7.0 and 4.64.0.
  The first plan of the removal looks the same, and its apply does nothing either.
signatures:
- because: the `service_registries` block is removed in place
  when:
    change:
      action: update
      has:
        all:
        - { path: service_registries, action: remove }
        - none:
          - { path: service_registries, action: add }
  confidence: medium
  matches: [removed-again.txt]
  lookalikes: [new-port.txt]
