format: 1
id: kubernetes-manifest-free-form-field-replaced
title: Editing a free-form field of a custom resource replaces the whole object
provider: hashicorp/kubernetes
resourceTypes: [kubernetes_manifest]
attributes: [manifest]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  Any edit inside a part of a custom resource that has no schema, such as chart values or an operator's
  settings, forces replacement. Applying deletes the object, and its operator may then delete what it manages,
  such as a database cluster.
rootCause: >-
  A field marked `x-kubernetes-preserve-unknown-fields` gets its Terraform type from its value, and that type
  may change with an edit. From 2.11.0 the provider avoided that by replacing the object whenever the value
  changed. The fix updates it in place, with a warning.
repro:
  steps:
    - Install a custom resource definition whose `spec.settings` preserves unknown fields.
    - Apply the configuration.
    - Change `workers`, and plan.
  expected: An update in place.
  actual: The object must be replaced.
  basis: run
workarounds: []
resolution: fixed
versions:
  - event: introduced
    version: 2.11.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/1646
  - event: fixed
    version: 2.33.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/2437
upstream:
  issue: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1928
  duplicates:
    - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2371
    - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2375
    - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2410
  pullRequest: 2437
  commit: afd774dc67df8ab3d621d58d975988f35ff8a6c7
evidence: source
notes: >-
  The rule is absent from 2.10.0, and the fix was read. Terraform may mark no line as forcing the replacement. A
  custom resource whose definition has no schema at all is replaced on any edit by another rule, which is still in
  3.2.1. No safe workaround is known: the provider compares the old and new configuration, so making the edit with
  `kubectl` first does not help.
signatures:
  - because: the object is replaced for an edit under `spec`, while its name, namespace and kind stay the same
    when:
      change:
        action: replace
        has:
          all:
            - { path: "manifest.spec.**" }
            - none: [{ path: [manifest.apiVersion, manifest.kind, manifest.metadata.name, manifest.metadata.namespace] }]
    confidence: medium
    matches: [replaced.txt]
    lookalikes: [renamed.txt]
