format: 1
id: ibm-sm-private-certificate-key-algorithm-replaced
title: Private certificate is reissued on every apply over key_algorithm
provider: ibm-cloud/ibm
resourceTypes: [ ibm_sm_private_certificate ]
attributes: [ key_algorithm ]
symptom: spurious-replacement
severity: destroys-data
defectClass: server-default
summary: >-
  A certificate whose template issues anything but 2048-bit RSA keys is replaced on every run, with `key_algorithm`
  going back to "RSA2048". Each replacement deletes the secret and gives the new one another CRN.
rootCause: >-
  The template decides the algorithm, but the provider had it as an argument that defaulted to RSA2048 and forced
  replacement. The fix makes it read-only.
repro:
  steps:
    - Apply the configuration with a template that issues 4096-bit keys.
    - Plan again.
  expected: No changes.
  actual: The certificate must be replaced.
  basis: derived
workarounds:
  - summary: Set `key_algorithm` to the value on the left of the arrow.
    risk: "Delete the line when you upgrade: from 1.61.0 setting it is an error."
    snippet: |
      key_algorithm = "<old value in your plan>"
    before: 1.61.0
resolution: fixed
versions:
  - event: introduced
    version: 1.51.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.51.0-beta0/ibm/service/secretsmanager/resource_ibm_sm_private_certificate.go
    note: The first release with the resource.
  - event: seen
    version: 1.60.1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.60.1
  - event: fixed
    version: 1.61.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5008
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4978
  pullRequest: 5008
  commit: ab4912c3d834062af38f613b074431c7ffbbcca9
evidence: source
notes: The trigger and the plan are derived from the fix; the reported plan was not read.
signatures:
  - because: "`key_algorithm` returns to the provider's default and forces replacement"
    confidence: medium
    distinctive: true
    when: { change: { has: { path: key_algorithm, after: RSA2048, forces: true } } }
    matches: [replaced.txt, fragment.txt]
    lookalikes: [ new-name.txt ]
  - because: a private certificate is destroyed and issued again
    confidence: low
    when: { all: [ { resource: { did: delete } }, { resource: { did: create } } ] }
    matches: [ apply-log.txt ]
    lookalikes: [ created.txt ]
