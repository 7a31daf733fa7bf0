format: 1
id: ibm-schematics-workspace-service-extensions-error
title: "A catalog workspace cannot be read: error unmarshalling service_extensions"
provider: ibm-cloud/ibm
resourceTypes: [ ibm_schematics_workspace ]
attributes: [ catalog_ref.service_extensions ]
symptom: upgrade-regression
severity: blocks-apply
defectClass: null
summary: >-
  From 1.59.0, looking up a workspace that was made from the catalog can fail with "cannot unmarshal object into Go
  value of type string".
rootCause: >-
  The Schematics client that came with 1.59.0 expects the value of each service extension to be a string, and the
  service can send an object.
repro:
  steps:
    - Plan the configuration for a workspace that was deployed from the catalog.
  expected: The workspace is read.
  actual: '"GetWorkspaceWithContext failed".'
  basis: reported
workarounds:
  - summary: Hold 1.58.1.
    risk: You go without the fixes of 1.59 and 1.60.
    from: 1.59.0-beta0
    before: 1.61.0
resolution: fixed
versions:
  - event: introduced
    version: 1.59.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.59.0-beta0/go.mod
  - event: seen
    version: 1.59.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4965
  - event: fixed
    version: 1.61.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/690d8458866a0d63875d9e921cf9abdf40c8aebb
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4965
  commit: 690d8458866a0d63875d9e921cf9abdf40c8aebb
  inferred: true
evidence: source
notes: >-
  The reporter first confirmed 1.60.0, then saw the error again; that release has the same client as 1.59.0. 1.61.0
  updates the client and reworks `service_extensions`, which becomes a string. The commit names no issue.
signatures:
  - because: the Schematics client could not decode `service_extensions`
    confidence: high
    distinctive: true
    when:
      any:
        - { error: { says: [ unmarshalling, service_extensions ] } }
        - { error: { says: [ unmarshalling, schematicsv1.CatalogRef ] } }
    matches: [ failed.txt ]
    lookalikes: [ not-found.txt ]
