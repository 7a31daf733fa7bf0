format: 1
id: azurerm-container-app-environment-workload-profile-edit-ignored
title: Edits to a Container Apps environment's workload profile give "No changes"
provider: hashicorp/azurerm
resourceTypes: [azurerm_container_app_environment]
attributes: [workload_profile, workload_profile.minimum_count, workload_profile.maximum_count]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  If the configuration declares no `Consumption` profile, an edit to a `workload_profile` block, such as a new
  `minimum_count` or `maximum_count`, is left out of the plan. The same change made in Azure is missed too.
rootCause: >-
  Azure adds a `Consumption` profile of its own. To hide it, the provider suppresses every difference in
  `workload_profile` when state has that profile and exactly one more than the configuration. It counts the profiles
  and never compares the others.
repro:
  steps:
    - Apply the configuration with provider 4.38.1.
    - Change `maximum_count`, and plan.
  expected: The profile is updated in place.
  actual: No changes.
  basis: reported
  validatedWith: 4.59.0
workarounds:
  - summary: Declare the `Consumption` profile beside the profiles that you have.
    risk: >-
      Edits and drift that were hidden now appear, so read the plan. Do not add this to an environment that has no
      profiles, because its first one forces replacement.
    snippet: |
      workload_profile {
        name                  = "Consumption"
        workload_profile_type = "Consumption"
      }
resolution: open
versions:
  - event: introduced
    version: 4.37.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/30139
  - event: seen
    version: 5.2.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/30318
evidence: source
notes: >-
  The suppression is absent from 4.36.0 and unchanged from 4.37.0 to 5.2.0. The cause and the workaround are derived
  from the source and were not run. Adding or removing a profile changes the count, so it does show in the plan.
signatures:
  - because: an environment is refreshed and the plan is empty, as it is when a profile's edit is hidden
    confidence: low
    when:
      all:
        - resource: { did: refresh }
        - noChanges: true
    matches: [no-changes.txt]
    lookalikes: [tag.txt]
  - because: the configuration has a workload profile but no `Consumption` profile
    confidence: low
    when:
      config:
        has:
          all:
            - { path: workload_profile.workload_profile_type }
            - none:
                - { path: workload_profile.workload_profile_type, value: Consumption }
    matches: [dedicated-only.txt]
    lookalikes: [with-consumption.txt]
