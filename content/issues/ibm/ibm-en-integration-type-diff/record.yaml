format: 1
id: ibm-en-integration-type-diff
title: Event Notifications integration keeps changing type from kms to hs-crypto
provider: ibm-cloud/ibm
resourceTypes: [ ibm_en_integration ]
attributes: [ type ]
symptom: perpetual-diff
severity: noise
defectClass: update-never-lands
summary: >-
  After an instance is integrated with a Hyper Protect Crypto Services key, every plan changes `type` from "kms" to
  "hs-crypto", although the console shows the integration as made.
rootCause: >-
  The provider stores the type that the service reports, and why that was "kms" is not known. The update cannot clear
  the difference, because it calls the service only when `metadata` changes.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: An update of `type`.
  basis: reported
workarounds:
  - summary: Confirm the key in the console, then ignore `type`.
    risk: >-
      Any later change of `metadata`, such as a new key in the same service, is sent with the type in state, "kms". Lift
      the rule first.
    snippet: |
      lifecycle {
        ignore_changes = [type]
      }
resolution: open
versions:
  - event: seen
    version: 1.62.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5111
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5111
evidence: thread
notes: >-
  The thread is closed, with no matching change in the provider, so the service may have been corrected. At 2.5.0 a
  change of `type` alone is still not sent; issue 5148 reports a switch that is planned but not applied.
signatures:
  - because: "`type` goes from kms to hs-crypto while the key stays the same"
    confidence: high
    distinctive: true
    when:
      change:
        action: update
        has:
          all:
            - { path: type, before: kms, after: hs-crypto }
            - { none: [ { path: metadata } ] }
    matches: [ type-alone.txt ]
    lookalikes: [ moved-on-purpose.txt ]
