format: 1
id: google-compute-backend-service-iap-removed
title: Backend service plans to remove an iap block after the upgrade to 6.0
provider: hashicorp/google
resourceTypes: [google_compute_backend_service, google_compute_region_backend_service]
attributes: [iap]
symptom: perpetual-diff
severity: noise
defectClass: server-default
summary: >-
  On 6.0.0 to 6.3.0, a backend service with no `iap` block can show an update that removes one, on every plan.
  If the block says `enabled = true`, Identity-Aware Proxy was turned on outside this configuration, so look before
  you apply.
rootCause: >-
  6.0.0 gave the block a required `enabled` argument and stores whatever IAP settings the API returns. The block
  was not computed, so settings that you never wrote were planned for removal. 6.4.0 makes it computed.
repro:
  steps:
    - Apply the configuration with provider 5.45.0.
    - Upgrade to 6.0.1, and plan.
  expected: No changes.
  actual: An update in place removes the `iap` block.
  basis: reported
  validatedWith: 6.0.1
workarounds:
  - summary: If the plan shows `enabled = false`, declare the block that way.
    risk: >-
      Low. Terraform will then turn the proxy off if someone enables it by hand. Never use this where the plan
      shows true.
    snippet: |
      iap {
        enabled = false
      }
resolution: fixed
versions:
  - event: introduced
    version: 6.0.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-google/issues/19273
  - event: fixed
    version: 6.4.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/19509
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/19273
  pullRequest: 19509
  commit: 56e11be6256ff6687e599af5f4c1aa4fd9beaebd
evidence: source
notes: >-
  The fix was checked in the schema, and its pull request shows the plan. The same diff returned in 7.46.0, which
  has a record of its own.
signatures:
  - because: an `iap` block that was not enabled is removed
    confidence: high
    when:
      change:
        action: update
        has:
          any:
            - path: iap
              action: remove
              has:
                all:
                  - { path: [enabled, oauth2_*] }
                  - none:
                      - { path: enabled, before: true }
                      - { path: oauth2_client_id, before: { like: '*.*' } }
            - { path: iap.enabled, before: false, after: null }
    matches: [removed.txt]
    lookalikes: [enabled.txt, turned-off.txt]
  - because: an `iap` block is removed
    confidence: low
    when:
      change:
        action: update
        has: { path: iap, action: remove, has: { path: [enabled, oauth2_*] } }
    matches: [removed.txt]
    lookalikes: [enabled.txt]
