format: 1
id: ibm-kms-key-endpoint-type-replaced
title: A different endpoint_type destroys and recreates the key
provider: ibm-cloud/ibm
resourceTypes: [ ibm_kms_key ]
attributes: [ endpoint_type ]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  `endpoint_type` only chooses how Terraform reaches the service, yet any difference in it replaces the key. The
  difference can arise without an edit, as was reported in eu-fr2. Data encrypted with a deleted root key cannot be
  read.
rootCause: >-
  The argument was marked as forcing replacement, and the provider sets it on each refresh from the address that it
  used: "private" if the address contains that word. So a private address in use with "public" in the configuration
  differs for ever.
repro:
  steps:
    - >-
      Apply the configuration where the provider reaches Key Protect by a private address, or change `endpoint_type`
      afterwards.
    - Plan.
  expected: No changes, or an update in place.
  actual: The key must be replaced.
  basis: derived
workarounds:
  - summary: Set `endpoint_type` to the value on the left of the arrow.
    risk: Terraform must be able to reach that endpoint from wherever it runs.
  - summary: Ignore `endpoint_type`, so that the key is left alone.
    risk: The provider keeps using the endpoint recorded in state, whatever the configuration says.
    snippet: |
      lifecycle {
        ignore_changes = [endpoint_type]
      }
resolution: fixed
versions:
  - event: seen
    version: 1.27.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.27.0/ibm/resource_ibm_kms_key.go
  - event: seen
    version: 1.53.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.53.0
  - event: fixed
    version: 1.54.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/4554
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4536
  pullRequest: 4554
  commit: 9398dcff1a25acc6e25552414f8fe860dfeffbce
  inferred: true
evidence: source
notes: >-
  The commit removes the forced replacement two weeks after the report and does not name it. It changes `ibm_kms_key`
  only; the other key resources still have the fault and have their own record.
signatures:
  - because: "`endpoint_type`, which is only a connection setting, forces replacement of the key"
    confidence: high
    when:
      change:
        has: { path: endpoint_type, before: { is: set }, after: { is: set }, forces: true }
    matches: [ replaced.txt ]
    lookalikes: [ renamed.txt ]
  - because: a key is destroyed and created again
    confidence: low
    when: { all: [ { resource: { did: delete } }, { resource: { did: create } } ] }
    matches: [ apply-log.txt ]
    lookalikes: [ created.txt ]
