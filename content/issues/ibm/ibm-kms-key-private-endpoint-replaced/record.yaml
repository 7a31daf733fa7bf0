format: 1
id: ibm-kms-key-private-endpoint-replaced
title: Key with a private endpoint is replaced on every plan
provider: ibm-cloud/ibm
resourceTypes: [ ibm_kms_key ]
attributes: [ endpoint_type ]
symptom: spurious-replacement
severity: destroys-data
defectClass: normalised-value
summary: >-
  With `endpoint_type = "private"` the key is created, but every later plan changes `endpoint_type` from public to
  private and replaces the key. Deleting a root key makes everything encrypted with it unreadable.
rootCause: >-
  The provider took the endpoint type from the fourth field of the key's CRN, which reads `public` for any key in the
  public cloud, and the argument forced replacement. It also built the private address wrongly.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: The key must be replaced, with `endpoint_type` going from "public" to "private".
  basis: reported
workarounds:
  - summary: Set `endpoint_type` to "public", or leave it out.
    risk: >-
      Terraform must be able to reach the public endpoint, which an instance restricted to private networks forbids.
      Do this only where the plan shows "public" on the left of the arrow, since up to 1.53.0 any change of the stored
      value replaces the key.
    before: 1.27.0
  - summary: Ignore `endpoint_type`, so that the key is left alone.
    risk: >-
      The provider keeps using the endpoint recorded in state, whatever the configuration says. Removing the rule
      before 1.54.0 brings the replacement back.
    snippet: |
      lifecycle {
        ignore_changes = [endpoint_type]
      }
resolution: fixed
versions:
  - event: seen
    version: 1.23.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2482
  - event: seen
    version: 1.26.2
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.26.2
  - event: fixed
    version: 1.27.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/fd8ff8637c07bc9c421cab03deb3dad6ff2a9a26
    note: >-
      For new keys. An existing key has "public" in state, which picks the address for the next refresh, so it is
      still replaced up to 1.53.0. Keep ignoring `endpoint_type`, or go to 1.54.0 or later.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2482
  duplicates: [ https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2309 ]
  commit: fd8ff8637c07bc9c421cab03deb3dad6ff2a9a26
  inferred: true
evidence: source
notes: >-
  The duplicate is on 1.13.1. A maintainer names 1.25.0 there, but that release (pull request 2611) mends only the
  address: the source takes `endpoint_type` from the CRN up to 1.26.2, and from the address in use from 1.27.0. Until
  1.54.0 a change of `endpoint_type` still forced replacement, which has its own record: the provider version tells
  them apart.
signatures:
  - because: "`endpoint_type` goes from public to private and forces replacement"
    confidence: high
    distinctive: true
    when:
      change: { has: { path: endpoint_type, before: public, after: private, forces: true } }
    matches: [replaced.txt, fragment.txt]
    lookalikes: [ renamed.txt ]
  - because: a key is destroyed and created again
    confidence: low
    when: { all: [ { resource: { did: delete } }, { resource: { did: create } } ] }
    matches: [ apply-log.txt ]
    lookalikes: [ created.txt ]
