format: 1
id: ibm-resource-instance-service-endpoints-ignored
title: Changing service-endpoints in parameters does not change the instance
provider: ibm-cloud/ibm
resourceTypes: [ ibm_resource_instance ]
attributes: [ parameters.service-endpoints, service_endpoints ]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  An edit to the `service-endpoints` key of `parameters` applies successfully, but the instance keeps its old
  endpoints. One that you meant to make private stays public.
rootCause: >-
  The update overwrote the new value in the map with the `service_endpoints` argument, which is computed and still
  held the old one.
repro:
  steps:
    - Apply the configuration.
    - Change the value to "private", and apply.
  expected: The instance has private endpoints only.
  actual: It keeps the old setting.
  basis: derived
workarounds:
  - summary: Use the `service_endpoints` argument and drop the key from the map.
    risk: "This time the change is real: clients of the public endpoint lose access."
    from: 1.13.0
    snippet: |
      service_endpoints = "<the value that you want>"
resolution: fixed
versions:
  - event: introduced
    version: 1.13.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.13.0/ibm/resource_ibm_resource_instance.go
    note: The first release that updates `parameters` in place.
  - event: seen
    version: 1.68.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5568
  - event: fixed
    version: 1.69.0-beta1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5585
    note: >-
      Upgrading does not repair an edit that was already ignored. State holds the new map, so the plan is empty and the
      instance keeps its old endpoints. Set `service_endpoints` to send the value.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5568
  duplicates: [ https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3553 ]
  pullRequest: 5585
  commit: 6d2da448e9eb169e8e37073fb177e4b957dd8415
evidence: source
notes: >-
  Both reports are still open. Issue 3553, from 2022, gives the workaround; calling it a duplicate is inferred.
signatures:
  - because: "`service-endpoints` is set or changed through `parameters`"
    confidence: low
    when:
      any:
        - { change: { action: update, has: { path: parameters.service-endpoints } } }
        - { config: { has: { path: parameters.service-endpoints } } }
    matches: [ edited.txt, with-configuration.txt ]
    lookalikes: [ new-plan.txt ]
