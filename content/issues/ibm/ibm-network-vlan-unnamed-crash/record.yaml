format: 1
id: ibm-network-vlan-unnamed-crash
title: Provider crashes when it imports or reads a VLAN that has no name
provider: ibm-cloud/ibm
resourceTypes: [ibm_network_vlan]
attributes: [name]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  Importing a classic VLAN without a name, such as one that IBM Cloud made automatically, crashes the provider.
rootCause: >-
  The refresh copied the VLAN's name into `resource_name` without checking that there was one. The fix uses an empty
  string instead.
repro:
  steps:
    - Import a VLAN that has no name into the configuration, with provider 1.1.0.
  expected: The VLAN is imported.
  actual: A nil pointer panic in `resourceIBMNetworkVlanRead`.
  basis: reported
workarounds:
  - summary: Give the VLAN a name in the console, then import it and configure the same name.
    risk: Low. The name is only a label.
resolution: fixed
versions:
  - event: introduced
    version: 0.22.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v0.22.0/ibm/resource_ibm_network_vlan.go
  - event: fixed
    version: 0.24.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v0.24.0/ibm/resource_ibm_network_vlan.go
    note: >-
      The line of releases for Terraform 0.11.
  - event: introduced
    version: 1.0.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.0.0/ibm/resource_ibm_network_vlan.go
    note: >-
      The line for Terraform 0.12 began before the fix.
  - event: seen
    version: 1.1.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1067
  - event: fixed
    version: 1.2.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/aa09d71cda986109bc51ec686387db5934e79c7f
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1067
  commit: aa09d71cda986109bc51ec686387db5934e79c7f
  inferred: true
evidence: source
notes: >-
  The commit predates the report and is matched to it by its message, which speaks of a nil pointer with an unnamed
  VLAN. The stack trace and the workaround are derived from it.
signatures:
  - because: the stack trace passes through the refresh of a VLAN
    confidence: high
    distinctive: true
    when:
      frame: { function: resourceIBMNetworkVlanRead }
    matches: [panic.txt]
    lookalikes: [not-found.txt]
  - because: the provider stopped answering while it worked on a VLAN
    confidence: low
    when:
      any:
        - { error: { says: transport is closing } }
        - { error: { says: Plugin did not respond } }
    matches: [no-response.txt]
    lookalikes: [not-found.txt]
  - because: the plugin panics during a refresh of this type, and the paste ends before the stack trace
    confidence: low
    when:
      all:
        - resource: { did: [refresh, import] }
        - error: { type: "*", says: "panic:" }
        - none: [{ frame: { file: terraform-provider-ibm } }]
    matches: [panic-only.txt]
    lookalikes: [not-found.txt]
