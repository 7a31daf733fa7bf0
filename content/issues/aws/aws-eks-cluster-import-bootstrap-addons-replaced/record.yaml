format: 1
id: aws-eks-cluster-import-bootstrap-addons-replaced
title: Imported EKS cluster is replaced over bootstrap_self_managed_addons
provider: hashicorp/aws
resourceTypes: [aws_eks_cluster]
attributes: [bootstrap_self_managed_addons]
symptom: import-diff
severity: destroys-data
defectClass: never-read-back
summary: >-
  Importing a cluster whose configuration leaves `bootstrap_self_managed_addons` at its default plans to
  destroy it, with the argument going from `false` to `true`. From 6.39.0 an import stores `true`. That ends
  this case, but a cluster configured with `false` is then replaced instead, and needs the same workaround.
rootCause: >-
  The setting matters only when a cluster is created, and EKS never reports it. An import therefore stored
  `false`, while the default is `true` and a change forces replacement.
repro:
  steps:
    - Plan the configuration against an existing cluster named `platform`.
  expected: The cluster is imported with no change.
  actual: It must be replaced, with a warning that this destroys the imported resource.
  basis: run
  validatedWith: 5.65.0
workarounds:
  - summary: Ignore changes to the argument.
    risk: >-
      Low. It has no effect on a cluster that exists, and your configured value still applies to a new one.
    snippet: |
      lifecycle {
        ignore_changes = [bootstrap_self_managed_addons]
      }
  - summary: Set the argument to `false`, if the plan shows that state has `false`.
    risk: Any cluster later created from this code starts without the VPC CNI, CoreDNS and kube-proxy.
resolution: fixed
versions:
  - event: introduced
    version: 5.58.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-aws/pull/38162
    note: The release that added the argument.
  - event: seen
    version: 5.65.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/39137
  - event: fixed
    version: 6.39.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/47133
    note: The importer sets `true`. State from an earlier import keeps its `false`.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/39137
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/39058
    - https://github.com/terraform-aws-modules/terraform-aws-eks/issues/3148
  pullRequest: 47133
  inferred: true
evidence: source
notes: >-
  The main thread calls this an upgrade problem, but its plan carries the import warning. Importing from a
  stand-in for the EKS API gave `false` to `true` with 5.58.0, 5.65.0 and 5.86.0, and `true` to `false` with
  6.46.0 and `false` configured. The 6.39.0 notes and source have the change to the importer, and name no
  thread.
signatures:
  - because: an imported cluster is replaced because `bootstrap_self_managed_addons` becomes true
    when:
      change:
        imported: true
        has: { path: bootstrap_self_managed_addons, after: true, forces: true }
    confidence: high
    matches: [imported.txt]
    lookalikes: [new-role.txt]
  - because: "`bootstrap_self_managed_addons` goes to its default and forces replacement"
    when:
      change:
        has: { path: bootstrap_self_managed_addons, after: true, forces: true }
    confidence: medium
    distinctive: true
    matches: [imported.txt]
    lookalikes: [new-role.txt]
  - because: a cluster is replaced as it is imported, or over `bootstrap_self_managed_addons`
    when:
      any:
        - change: { action: replace, imported: true }
        - change: { has: { path: bootstrap_self_managed_addons, forces: true } }
    confidence: low
    matches: [imported.txt]
    lookalikes: [new-role.txt]
  - because: a cluster is replaced, and the paste does not show what forces it
    when:
      change: { action: replace, has: { none: [{ forces: true }] } }
    confidence: low
    matches: [cut-short.txt]
    lookalikes: [new-role.txt]
