format: 1
id: google-cloud-run-service-secret-env-redrawn
title: Cloud Run service shows unchanged secret variables as removed and added again
provider: hashicorp/google
resourceTypes: [google_cloud_run_v2_service, google_cloud_run_service]
attributes: [template.containers.env, template.spec.containers.env]
symptom: cosmetic
severity: noise
defectClass: set-churn
summary: >-
  When one environment variable changes, the plan also removes and adds again each variable that takes its value
  from a secret. Those variables do not change, but they bury the real edit.
rootCause: >-
  `env` is a set. For a variable without a `value`, the state held an empty string and the plan held null, so
  the two did not count as the same member. The fix gives `value` a default of the empty string.
repro:
  steps:
    - Apply the configuration with provider 6.26.0.
    - Add another variable, and plan.
  expected: Only the new variable is shown.
  actual: The secret variable is removed and added as well.
  basis: derived
  validatedWith: 6.47.0
workarounds:
  - summary: The plan is safe to apply. To quieten it, give each secret variable an empty `value`.
    risk: None. The provider does not send an empty value.
    snippet: |
      value = ""
resolution: fixed
versions:
  - event: seen
    version: 6.0.0
    evidence: source
    note: In `google_cloud_run_v2_service`, `env` becomes a set.
  - event: fixed
    version: 6.27.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/21916
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/10634
  pullRequest: 21916
  commit: 460087710c6bbd386acf06983d5fb0dd94ef5e85
  inferred: true
evidence: source
notes: >-
  The schemas were checked on every release from 4.0.0. `google_cloud_run_service` has had the set since at least
  4.0.0, and the report and the workaround are about that resource. `google_cloud_run_v2_job` got the same fix
  in 6.28.0.
signatures:
  - because: a variable from a secret is removed and added again unchanged
    confidence: high
    when:
      change:
        has:
          all:
            - path: [template.containers.env, template.spec.containers.env]
              readded: { except: [] }
            - { path: ['**.env.value_source.**', '**.env.value_from.**'] }
    matches: [redrawn.txt]
    lookalikes: [rotated.txt]
