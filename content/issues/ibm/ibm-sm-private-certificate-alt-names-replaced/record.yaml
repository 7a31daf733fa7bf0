format: 1
id: ibm-sm-private-certificate-alt-names-replaced
title: Private certificate is reissued because alt_names come back in another order
provider: ibm-cloud/ibm
resourceTypes:
  - ibm_sm_private_certificate
  - ibm_sm_private_certificate_configuration_root_ca
  - ibm_sm_private_certificate_configuration_intermediate_ca
  - ibm_sm_private_certificate_configuration_action_sign_csr
attributes: [ alt_names ]
symptom: spurious-replacement
severity: destroys-data
defectClass: reordered
summary: >-
  A certificate with several alternative names, such as a domain and its wildcard, is replaced on every run although
  the names are the same.
rootCause: >-
  `alt_names` is an ordered list that forces replacement, and the service returns the names in its own order. The fix
  compares them without regard to order, and leaves the common name out of the comparison.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: The certificate must be replaced, with one name removed and added again.
  basis: derived
workarounds:
  - summary: List the names in the order that state has them, including the common name if it is among them.
    risk: Low, but the service promises no order, and a new name may land anywhere in the list.
resolution: fixed
versions:
  - event: seen
    version: 1.65.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5343
  - event: fixed
    version: 1.66.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5374
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5343
  pullRequest: 5374
  commit: 033d278f775338094d0a8dc46a253aa70aef07ae
  inferred: true
evidence: source
notes: >-
  The fix matches the report in code and date but does not name it. It gives the same comparison to the two
  certificate authority resources and the signing action, for which no report was seen.
signatures:
  - because: "`alt_names` holds the same names in another order"
    confidence: high
    distinctive: true
    when: { change: { has: { path: alt_names, differs: order } } }
    matches: [reordered.txt, fragment.txt]
    lookalikes: [ name-added.txt ]
  - because: "`alt_names` forces replacement, or the certificate is destroyed and issued again"
    confidence: low
    when:
      any:
        - { change: { has: { path: alt_names, forces: true } } }
        - { all: [ { resource: { did: delete } }, { resource: { did: create } } ] }
    matches: [ reordered.txt, apply-log.txt ]
    lookalikes: [ new-name.txt ]
