format: 1
id: aws-ecs-cluster-empty-configuration-crash
title: Provider crashes on an ECS cluster with an empty configuration block
provider: hashicorp/aws
resourceTypes: [aws_ecs_cluster]
attributes: [configuration, configuration.execute_command_configuration]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  An empty `configuration`, `execute_command_configuration` or `log_configuration` block crashes the provider
  when the cluster is created or updated. Modules make such blocks when all their inputs are null.
rootCause: An empty block reaches the provider as nil, and three functions used it as a map without checking.
repro:
  steps:
    - Apply the configuration.
  expected: The cluster is created.
  actual: The provider panics.
  basis: run
workarounds:
  - summary: Leave out the empty block, or set `logging` in it to `DEFAULT`, which is what ECS uses anyway.
    risk: >-
      The snippet has no `kms_key_id`, so keep yours if you set one. An empty `log_configuration` must be left out,
      since it crashes whatever `logging` is.
    snippet: |
      configuration {
        execute_command_configuration {
          logging = "DEFAULT"
        }
      }
resolution: fixed
versions:
  - event: seen
    version: 4.0.0
    evidence: source
  - event: fixed
    version: 5.41.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-aws/pull/36341
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/36341
  pullRequest: 36341
  commit: 5a6965b5f6f7ca915e73ae8cc7102716798375a2
evidence: source
notes: All three functions lack the check in 4.0.0, and the fix adds it.
signatures:
  - because: the provider panics on a nil block in a cluster's configuration
    when:
      all:
        - error:
            type: '*'
            says: interface {} is nil, not map
        - frame:
            function: ecs.expandClusterConfiguration
    confidence: high
    matches: [panic.txt]
    lookalikes: [other-panic.txt]
