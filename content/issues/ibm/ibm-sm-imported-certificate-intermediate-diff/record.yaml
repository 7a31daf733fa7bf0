format: 1
id: ibm-sm-imported-certificate-intermediate-diff
title: Imported certificate shows its intermediate as changed on every plan
provider: ibm-cloud/ibm
resourceTypes: [ ibm_sm_imported_certificate ]
attributes: [ intermediate ]
symptom: perpetual-diff
severity: noise
defectClass: normalised-value
summary: >-
  The sensitive `intermediate` is planned for update every time. Each apply creates another version of the secret.
rootCause: >-
  Not established. A comment blames a blank line in the PEM text, which the service drops. The provider already
  ignores line breaks when it compares, so that explains it only if the line also holds spaces or other characters.
repro:
  steps:
    - Apply the configuration with a chain that has a blank line between its certificates.
    - Plan again.
  expected: No changes.
  actual: An update of `intermediate`.
  basis: reported
workarounds:
  - summary: Remove blank lines, trailing spaces and any text between the certificates of the chain.
    risk: Low. Keep the certificates in their order. It is not confirmed that this ends every case.
resolution: open
versions:
  - event: seen
    version: 2.4.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6892
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0
    note: The comparison ignores line breaks and nothing else.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6892
evidence: thread
notes: >-
  The cause comes from one comment, and the source casts doubt on it. The plan hides the values, so a real change of
  chain looks the same.
signatures:
  - because: "`intermediate` changes while the certificate that it signs does not"
    confidence: medium
    when:
      change:
        action: update
        only: [ intermediate ]
        has: { path: intermediate, action: change }
    matches: [ alone.txt ]
    lookalikes: [ renewed.txt ]
