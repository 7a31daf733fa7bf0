format: 1
id: google-cloud-run-v2-service-scaling-block-removed
title: Cloud Run service plans to remove a scaling block of zeros on every run
provider: hashicorp/google
resourceTypes: [google_cloud_run_v2_service]
attributes: [scaling, scaling.manual_instance_count, scaling.min_instance_count]
symptom: perpetual-diff
severity: noise
defectClass: server-default
summary: >-
  A service with no top-level `scaling` block shows an update that removes one, with `manual_instance_count` and
  `min_instance_count` going from 0 to null. It is back after each apply. The `scaling` block inside `template`
  is a different one.
rootCause: >-
  Cloud Run returns service-level scaling settings even if you gave none, and the block was not computed. 7.13.0
  makes it so. A block that spells out the defaults could still show a diff until 7.15.0.
repro:
  steps:
    - Apply the configuration with provider 7.9.0, then plan.
  expected: No changes.
  actual: An update in place removes the `scaling` block.
  basis: derived
  validatedWith: 7.9.0
workarounds:
  - summary: Declare the block at the top level of the service, with the default minimum.
    risk: Low. Terraform then also resets a service-level minimum that someone sets in the console.
    snippet: |
      scaling {
        min_instance_count = 0
      }
resolution: fixed
versions:
  - event: introduced
    version: 6.5.0
    evidence: source
    note: >-
      The block arrives in this provider, not computed. When Cloud Run began to return it unasked is not known.
  - event: fixed
    version: 7.13.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/25310
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/pull/25310
  pullRequest: 25310
  commit: 8d824b9d52d11cf5c3884b13252faee6deaaf68c
evidence: source
notes: >-
  No issue thread was found, so the link is to the fix. The workaround was reported to work by a user in their
  own repository.
signatures:
  - because: a top-level `scaling` block with no real minimum or manual count is removed
    confidence: high
    distinctive: true
    when:
      change:
        action: update
        has:
          path: scaling
          action: remove
          has:
            all:
              - { path: [min_instance_count, manual_instance_count], before: 0 }
              - none:
                  - path: [min_instance_count, manual_instance_count]
                    before: { not: { oneOf: [0, null] } }
                  - { path: scaling_mode, before: MANUAL }
    matches: [removed.txt]
    lookalikes: [dropped.txt, switched-on.txt]
