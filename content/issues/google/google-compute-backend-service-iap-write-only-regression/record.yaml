format: 1
id: google-compute-backend-service-iap-write-only-regression
title: Backend service plans to remove its iap block on every run with 7.46.0 or 8.0.0
provider: hashicorp/google
resourceTypes: [google_compute_backend_service]
attributes: [iap]
symptom: upgrade-regression
severity: noise
defectClass: server-default
summary: >-
  On 7.46.0 and 8.0.0, a backend service whose configuration has no `iap` block shows a diff on that block after every
  apply. If the block says `enabled = true`, Identity-Aware Proxy was turned on outside this configuration, so look
  before you apply.
rootCause: >-
  The API returns IAP settings even where you gave none. The change that added write-only OAuth arguments also stopped
  the block from being computed, so settings that you never wrote are planned for removal.
repro:
  steps:
    - Apply the configuration with provider 7.46.0, then plan.
  expected: No changes.
  actual: An update in place removes the `iap` block.
  basis: reported
  validatedWith: 7.33.0
workarounds:
  - summary: >-
      Ignore the block.
    risk: >-
      IAP settings that you write later are ignored too, until you remove the rule.
    snippet: |
      lifecycle {
        ignore_changes = [iap]
      }
  - summary: >-
      Stay on 7.45.0, if no run with 7.46.0 has saved state yet.
    risk: >-
      You cannot use the write-only OAuth arguments in the meantime. One user reports that 7.45.0 fails on state that
      7.46.0 has refreshed, with an unsupported attribute `oauth2_client_id_wo`.
    snippet: |
      version = "~> 7.45, != 7.46.0"
    from: 7.46.0
    before: 7.46.1
resolution: fixed
versions:
  - event: introduced
    version: 7.46.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-google/issues/29069
  - event: fixed
    version: 7.46.1
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-google/pull/29227
    note: A backport.
  - event: introduced
    version: 8.0.0
    evidence: source
    note: Released before the fix. In its release branch the block is not computed.
  - event: fixed
    version: 8.2.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-google/pull/29242
    note: >-
      Inferred: its changelog lists changes that were merged after the fix. The changelog of 8.1.0 was drafted before
      the fix, so that release is counted as affected.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/29069
  pullRequest: 29156
evidence: thread
notes: >-
  The schema was read in 7.45.0 and in the release branches of 7.46.0 and 8.0.0, as they stood a few days before
  release. The fix is known from its pull request and the changelog of 7.46.1; no release with it was examined. The
  lines of the example plan are those of the like fault in 6.0.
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
