format: 1
id: aws-ecs-task-definition-null-container-crash
title: Provider crashes when container_definitions holds a null
provider: hashicorp/aws
resourceTypes: [aws_ecs_task_definition]
attributes: [container_definitions]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  A null in the list of containers, as from `var.enabled ? local.sidecar : null`, crashes the provider during the plan.
rootCause: >-
  The provider sorts the environment variables of each container, and did not check for a missing container. The fix rejects
  the null with an error that gives its position.
repro:
  steps:
  - Plan the configuration.
  expected: An error that names the null.
  actual: The provider panics.
  basis: derived
workarounds:
- summary: Filter out the nulls.
  risk: None. Fixed releases need this too.
  snippet: |
    container_definitions = jsonencode([
      for container in ["<your containers, as they are now>"] : container if container != null
    ])
resolution: fixed
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: fixed
  version: 4.35.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/27263
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/19531
  pullRequest: 27263
  commit: 7e1492114ea9063f33beec95c22e8ea1d542ccd8
  inferred: true
evidence: source
notes: >-
  The check is missing in 4.0.0 and 4.34.0, and the fix adds it. The report dates from version 3. A null in a container's
  `environment` panics inside the sort's comparison, and this fix does not cover it.
signatures:
- because: the provider panics while it sorts a container's environment
  when:
    all:
    - error:
        type: '*'
        says: nil pointer dereference
    - frame:
        function: containerDefinitions.OrderEnvironmentVariables
    - none:
      - frame:
          function: OrderEnvironmentVariables.func
  confidence: high
  matches: [panic.txt]
  lookalikes: [other-panic.txt, null-variable.txt]
