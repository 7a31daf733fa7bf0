format: 1
id: google-cloud-run-v2-service-template-defaults
title: >-
  Cloud Run service keeps removing a max_instance_count or a resource limit that Cloud Run filled in
provider: hashicorp/google
resourceTypes: [google_cloud_run_v2_service]
attributes: [template.scaling.max_instance_count, template.containers.resources.limits]
symptom: perpetual-diff
severity: noise
defectClass: server-default
summary: >-
  If `template.scaling` gives a minimum but no maximum, every plan takes `max_instance_count` to null. If `limits`
  gives only one of `cpu` and `memory`, every plan removes the other. Both are changes to the template, so applying
  them can roll out a revision for nothing.
rootCause: >-
  Cloud Run completes a half-filled block, with a maximum worked out from your quota and a default for the missing
  limit. The provider accepted such values only when the whole block or map was absent. 7.44.0 makes the maximum
  computed and hides an added `cpu` limit, but not an added `memory` limit.
repro:
  steps:
    - Apply the configuration with provider 7.33.0, then plan.
  expected: No changes.
  actual: An update in place removes `max_instance_count` and the `cpu` limit.
  basis: derived
  validatedWith: 7.33.0
workarounds:
  - summary: >-
      In `template`, write out whichever of the maximum and the limits the plan removes, with the value that it shows.
    risk: Low. The maximum then stays where you put it, even if Cloud Run would have chosen a higher one.
    snippet: |
      template {
        scaling {
          min_instance_count = "<your minimum>"
          max_instance_count = "<old value in your plan>"
        }
        containers {
          # ...
          resources {
            limits = {
              cpu    = "<your limit, or the old value in your plan>"
              memory = "<your limit, or the old value in your plan>"
            }
          }
        }
      }
resolution: fixed
versions:
  - event: introduced
    version: 4.46.0
    evidence: source
    note: The resource arrives, with this schema.
  - event: fixed
    version: 7.44.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/28644
    note: >-
      Pull request 28670, in the same release, covers only the `cpu` limit. If the plan removes `memory`, upgrading
      does not help, so write that limit out.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/20399
  pullRequest: 28644
  commit: 6de7c4d41f69d9f371a1a5b1266ad5871e0e24bc
evidence: source
notes: >-
  Checked against the schema and the pull requests that cite the thread; the thread itself was not read. Deleting
  the maximum or one limit on purpose gives the same plan, but only once.
signatures:
  - because: the template's `max_instance_count` goes to null while its `scaling` block stays
    confidence: high
    when:
      change:
        action: update
        has:
          path: template.scaling
          action: change
          has:
            path: max_instance_count
            before: { is: set }
            after: { oneOf: [null, 0] }
    matches: [maximum.txt]
    lookalikes: [raised.txt]
  - because: a default `cpu` or `memory` limit is removed from a map that stays
    confidence: high
    when:
      change:
        action: update
        has:
          path: template.containers.resources.limits
          action: change
          has:
            any:
              - { path: cpu, before: { oneOf: [1000m, '1'] }, action: remove }
              - { path: memory, before: 512Mi, action: remove }
    matches: [limit.txt]
    lookalikes: [raised.txt]
  - because: the template's scaling or limits are added or removed
    confidence: low
    when:
      change:
        action: update
        has:
          path: [template.scaling, template.scaling.*, template.containers.resources.limits.*]
          action: [add, remove]
    matches: [limit.txt]
    lookalikes: [raised.txt]
