format: 1
id: kubernetes-storage-class-volume-expansion-ignored
title: Changing a storage class's allow_volume_expansion has no effect
provider: hashicorp/kubernetes
resourceTypes: [kubernetes_storage_class, kubernetes_storage_class_v1]
attributes: [allow_volume_expansion]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  The apply reports the change as made, but the storage class keeps its old setting, and the next plan shows it again.
  Volumes of that class still cannot be grown.
rootCause: >-
  The update sent only the labels and annotations. The fix adds this setting to the request.
repro:
  steps:
    - Apply the configuration.
    - Set `allow_volume_expansion` to true, and apply.
    - Plan again.
  expected: No changes.
  actual: The change is planned again.
  basis: run
workarounds:
  - summary: Set `allowVolumeExpansion` with `kubectl edit storageclass`, to match the configuration.
    risk: Low. The next refresh reads it, and the plan is then empty.
resolution: fixed
versions:
  - event: seen
    version: 1.13.2
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1322
  - event: fixed
    version: 2.18.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/1519
upstream:
  issue: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1322
  pullRequest: 1519
  commit: c9182af92723d4b1c801a8018c244100ebdc122c
evidence: source
notes: >-
  The fix was read. The first plan after your edit looks the same on a fixed release, where it is applied.
signatures:
  - because: "`allow_volume_expansion` is updated in place, which affected releases never send"
    when:
      change:
        action: update
        has: { path: allow_volume_expansion }
    confidence: medium
    distinctive: true
    matches: [planned-again.txt]
    lookalikes: [new-label.txt]
