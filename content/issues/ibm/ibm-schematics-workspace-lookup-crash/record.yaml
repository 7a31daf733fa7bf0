format: 1
id: ibm-schematics-workspace-lookup-crash
title: Schematics workspace data source crashes the provider on 1.59.0
provider: ibm-cloud/ibm
resourceTypes: [ ibm_schematics_workspace ]
attributes: [ template_values_metadata ]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: On 1.59.0 a plan that looks up a workspace with variable metadata crashes.
rootCause: >-
  The metadata was handed to state in a shape that the schema did not match: the schema lacked `name`, and had
  `default_value` where the service says `default`.
repro:
  steps:
    - Plan the configuration with 1.59.0, for a workspace whose template declares variables.
  expected: The workspace is read.
  actual: The provider crashes.
  basis: reported
workarounds:
  - summary: Hold 1.58.1.
    risk: You go without the additions of 1.59.0.
    from: 1.59.0-beta0
    before: 1.60.0-beta1
resolution: fixed
versions:
  - event: introduced
    version: 1.59.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.59.0-beta0/ibm/service/schematics/data_source_ibm_schematics_workspace.go
  - event: seen
    version: 1.59.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4907
  - event: fixed
    version: 1.59.1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/3a9cd867b967b10f4c7d681e2fd954647244ad84
    note: The lookup still fails if a variable's metadata has a `metadata` or `value` key. 1.60.0 adds those two.
  - event: introduced
    version: 1.60.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.60.0-beta0
    note: This prerelease lacks the fix.
  - event: fixed
    version: 1.60.0-beta1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/3a9cd867b967b10f4c7d681e2fd954647244ad84
    note: The main line has its own version of the fix.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4907
  commit: 3a9cd867b967b10f4c7d681e2fd954647244ad84
evidence: source
notes: >-
  The reported trace was not read; the cause is derived from the fix. Workspaces made from the catalog have a second
  fault that lasts until 1.61.0.
signatures:
  - because: the provider failed while storing a looked-up workspace
    confidence: high
    distinctive: true
    when:
      any:
        - { frame: { function: dataSourceIBMSchematicsWorkspaceRead } }
        - { error: { says: Error reading values_metadata } }
        - { error: { says: [ Invalid address to set, template_values_metadata ] } }
    matches: [ panic.txt ]
    lookalikes: [ not-found.txt ]
  - because: the provider stopped responding while it worked on a workspace
    confidence: low
    when:
      all:
        - { resource: {} }
        - any:
            - { error: { says: Plugin did not respond } }
            - { error: { says: Request cancelled } }
            - { error: { says: "rpc error: code = Unavailable" } }
    matches: [ no-response.txt ]
    lookalikes: [ not-found.txt ]
  - because: the plugin panics during a lookup of this type, and the paste ends before the stack trace
    confidence: low
    when:
      all:
        - resource: { did: read }
        - error: { type: "*", says: "panic:" }
        - none: [{ frame: { file: terraform-provider-ibm } }]
    matches: [panic-only.txt]
    lookalikes: [not-found.txt]
