format: 1
id: time-import-empty-triggers-replaced
title: An imported time resource is replaced, because triggers is an empty map
provider: hashicorp/time
resourceTypes: [time_static, time_offset, time_rotating, time_sleep]
attributes: [triggers]
symptom: import-diff
severity: destroys-data
defectClass: empty-versus-null
summary: >-
  Straight after an import, the plan replaces the resource with `triggers` going from `{}` to null. Applying
  throws away the imported time and takes the present one, which changes or replaces whatever is built from
  it.
rootCause: >-
  Since the rewrite in 0.9.0, an import stores `triggers` as an empty map. A configuration without `triggers`
  plans null, and any difference there forces replacement.
repro:
  steps:
    - Import the resource with the id `2024-01-01T00:00:00Z`.
    - Plan.
  expected: No changes.
  actual: It must be replaced, because of `triggers`.
  basis: run
workarounds:
  - summary: Write the empty map in the configuration.
    risk: >-
      Removing the line later replaces the resource. Adding it replaces any instance that was created without it, so
      take care with `count`, `for_each` or a shared module.
    snippet: |
      triggers = {}
resolution: open
versions:
  - event: introduced
    version: 0.9.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-time/pull/112
    note: The move to the Plugin Framework.
  - event: seen
    version: 0.14.0
    evidence: source
upstream:
  issue: https://github.com/minamijoyo/tfmigrate/pull/112
  inferred: true
evidence: source
notes: >-
  The imports of all four types were read in 0.9.0 and 0.14.0, and `time_static` was run. No report was found
  in the provider's own tracker; the thread is from a project whose tests met the change.
signatures:
  - because: "`triggers` goes from an empty map to null and forces replacement"
    when:
      change:
        has: { path: triggers, before: { is: empty }, after: null, forces: true }
    confidence: high
    matches: [replaced.txt]
    lookalikes: [new-trigger.txt]
