format: 1
id: ibm-resource-key-imported-instance-id-replaced
title: An imported service credential is replaced over resource_instance_id
provider: ibm-cloud/ibm
resourceTypes: [ ibm_resource_key ]
attributes: [ resource_instance_id, role, parameters ]
symptom: import-diff
severity: destroys-data
defectClass: never-read-back
summary: >-
  After an import, the plan adds `resource_instance_id`, which forces replacement and would revoke the credentials
  that you set out to keep.
rootCause: >-
  The provider did not read back which instance a key belongs to. 1.21.1 took it from the credentials, which not every
  service fills in; 1.22.0 takes it from the key itself.
repro:
  steps:
    - Import an existing key.
    - Plan.
  expected: No changes.
  actual: The key must be replaced.
  basis: reported
workarounds:
  - summary: >-
      Ignore `resource_instance_id`, `role` and `parameters` on the imported key. From 1.21.1 to 1.23.2, `parameters`
      is not imported and forces replacement too.
    risk: Pointing the key at another instance or role, or editing its parameters, then does nothing.
    snippet: |
      lifecycle {
        ignore_changes = [resource_instance_id, role, parameters]
      }
resolution: fixed
versions:
  - event: seen
    version: 1.14.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2049
  - event: fixed
    version: 1.22.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.22.0
    note: >-
      Give the instance's CRN, not its GUID, or the key is still replaced. An imported key that sets `parameters` needs
      1.24.0.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2049
  duplicates: [ https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1232 ]
  inferred: true
evidence: source
notes: >-
  The fixed release comes from reading the source of each release; the changelog lists issue 1232 only under 1.38.0.
  From 1.22.0 every refresh stores a CRN, so a configuration that gives the instance's GUID replaces the key, imported
  or not.
signatures:
  - because: "`resource_instance_id` is missing from state and adding it forces replacement"
    confidence: high
    when:
      change:
        has: { path: resource_instance_id, before: null, after: { is: set }, forces: true }
    matches: [ imported.txt ]
    lookalikes: [ promoted.txt ]
