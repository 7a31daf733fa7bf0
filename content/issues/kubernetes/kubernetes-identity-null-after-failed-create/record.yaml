format: 1
id: kubernetes-identity-null-after-failed-create
title: After a failed or timed-out create, every run fails with "Unexpected Identity Change"
provider: hashicorp/kubernetes
resourceTypes: ["kubernetes_*"]
symptom: apply-error
severity: blocks-apply
defectClass: state-mismatch
summary: >-
  A deployment or similar object takes too long to become ready, or its create fails part of the way. Every later
  plan or apply then fails on it, with `api_version`, `kind`, `name` and `namespace` all null in the stored
  identity. It needs Terraform 1.12 or later, which stores identities.
rootCause: >-
  The provider sets the identity in the read that ends a create. If the create stops before that, an identity of
  nulls is saved, and the bundled plugin SDK rejects filling it in as a change. The fix is a newer SDK, which also
  accepts state that is already in this condition.
repro:
  steps:
    - Apply the configuration, and let it time out on the missing image.
    - Plan.
  expected: A plan to replace the tainted deployment.
  actual: The refresh fails with "Unexpected Identity Change".
  basis: run
  validatedWith: 3.1.0
workarounds:
  - summary: Remove the resource from state with `terraform state rm`, and import it again.
    risk: >-
      The object in the cluster is untouched. If you apply before the import, the create fails because it exists.
    before: 3.2.1
  - summary: Delete the object from the cluster, and let Terraform create it again.
    risk: Its pods stop, and a volume claim or secret loses its data.
    destructive: true
    before: 3.2.1
resolution: fixed
versions:
  - event: introduced
    version: 2.37.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-kubernetes/releases/tag/v2.37.0
    note: One resource type has an identity in this release, and the others gain it in 2.38.0.
  - event: seen
    version: 2.38.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2779
  - event: fixed
    version: 3.2.1
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-kubernetes/pull/2859
    note: >-
      A failed create leaves the resource tainted, so the first apply that works replaces it. To keep an object that
      has since become ready or holds data, run `terraform untaint` first.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2779
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/45879
    - https://github.com/coder/coder/issues/20533
  pullRequest: 2859
  commit: 5409b3bc856fdc8ad9fd68df4ccd4e2a23ab85d2
evidence: source
notes: >-
  The fix names the issue, and 3.2.1 is the first tag with it. The start of the range is the first release with
  identities, not a report. The duplicates were filed in other projects. The repro uses a deployment, so it shows the
  bug from 2.38.0. The fix and the workarounds were not run.
signatures:
  - because: the stored identity of a Kubernetes object has a null `api_version`
    when:
      error: { says: [Identity, '"api_version":cty.NullVal'] }
    confidence: high
    distinctive: true
    matches: [null-identity.txt]
    lookalikes: [forbidden.txt]
  - because: a Kubernetes object is refused for an identity change
    when:
      error: { says: Unexpected Identity Change }
    confidence: medium
    matches: [null-identity.txt]
    lookalikes: [forbidden.txt]
