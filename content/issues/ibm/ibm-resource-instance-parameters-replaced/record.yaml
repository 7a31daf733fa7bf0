format: 1
id: ibm-resource-instance-parameters-replaced
title: Any change to parameters destroys and recreates a service instance
provider: ibm-cloud/ibm
resourceTypes: [ ibm_resource_instance ]
attributes: [ parameters ]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  Editing the `parameters` map replaces the instance and everything stored in it. So does a map that is merely unknown
  when the plan is made.
rootCause: The map was marked as forcing replacement, although the service can update parameters in place.
repro:
  steps:
    - Apply the configuration.
    - Change a parameter, and plan.
  expected: An update in place.
  actual: The instance must be replaced.
  basis: derived
workarounds:
  - summary: Make the change with `ibmcloud resource service-instance-update`, and ignore `parameters`.
    risk: The configuration no longer says what the instance has, and later edits to the map are ignored.
    snippet: |
      lifecycle {
        ignore_changes = [parameters]
      }
resolution: fixed
versions:
  - event: seen
    version: 0.18.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v0.18.0
  - event: fixed
    version: 1.13.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/1905
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1705
  duplicates:
    - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/719
    - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/820
  pullRequest: 1905
  commit: 0b550dcf3be5b6fcab32f8e77901466b4fcc4b9c
evidence: source
notes: >-
  The commit names the issue. Issues 719 and 820, on Terraform 0.11, are grouped here by inference; in 820 the map is
  unknown at plan time.
signatures:
  - because: "`parameters` forces replacement of the instance"
    confidence: high
    when: { change: { has: { path: parameters, forces: true } } }
    matches: [ replaced.txt, old-layout.txt ]
    lookalikes: [ moved.txt ]
