format: 1
id: databricks-job-tasks-reordered
title: Job plans to swap its tasks on every run unless they are in alphabetical order
provider: databricks/databricks
resourceTypes: [databricks_job]
attributes: [task]
symptom: perpetual-diff
severity: noise
defectClass: reordered
summary: >-
  If the `task` blocks are not sorted by `task_key`, every plan turns one task into another, and the change comes
  back after each apply. A setting that one task leaves out, such as `source`, can also be carried over from the
  task that had its place.
rootCause: >-
  The provider sorts the tasks by key when it reads a job, but `task` is a list, which Terraform compares by position.
  The documentation recommends alphabetical order.
repro:
  steps:
    - Apply the configuration with provider 1.128.0.
    - Plan again.
  expected: No changes.
  actual: The two tasks swap places.
  basis: reported
workarounds:
  - summary: >-
      Sort the `task` blocks by `task_key`, with capitals before lower case. Sort the `depends_on` blocks of each
      task in the same way.
    risk: >-
      None: the order of running comes from `depends_on`. If you have applied such a plan, check that no task
      has taken on a setting of another.
resolution: open
versions:
  - event: seen
    version: 1.0.0
    evidence: source
  - event: seen
    version: 1.128.0
    evidence: source
upstream:
  issue: https://github.com/databricks/terraform-provider-databricks/issues/4159
  duplicates:
    - https://github.com/databricks/terraform-provider-databricks/issues/4011
    - https://github.com/databricks/terraform-provider-databricks/issues/3126
    - https://github.com/databricks/terraform-provider-databricks/issues/1542
evidence: source
notes: >-
  The sorting was looked for on every release from 1.0.0. That settings carry over between tasks is reported,
  and fits the rules that hide the removal of `source`.
signatures:
  - because: keys move between tasks, and no task is added or removed
    confidence: medium
    distinctive: true
    when:
      change:
        has:
          all:
            - { path: task.task_key, movedTo: task.task_key }
            - { none: [{ path: task, action: add }, { path: task, action: remove }] }
    matches: [swapped.txt]
    lookalikes: [renamed.txt, inserted.txt]
