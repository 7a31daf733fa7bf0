format: 1
id: kubernetes-manifest-server-rewrite-inconsistent-result
title: kubernetes_manifest fails with an inconsistent result when the server drops or rewrites a field
provider: hashicorp/kubernetes
resourceTypes: [kubernetes_manifest]
attributes: [object]
symptom: apply-error
severity: blocks-apply
defectClass: inconsistent-result
summary: >-
  The apply ends in "Provider produced inconsistent result after apply" for a path under `.object`, such as a
  `false` or empty list that is now null, or `1000m` that is now `1`. The object is in the cluster, but a newly
  created one is marked tainted, so the next apply would delete it.
rootCause: >-
  The provider plans `object` to hold exactly what you wrote. The API server and admission webhooks drop empty
  values and normalise others, and only paths in `computed_fields` are allowed to come back different.
repro:
  steps:
    - Apply the configuration.
  expected: The quota is created.
  actual: It is created, and the apply fails because `1000m` has become `1`.
  basis: run
  validatedWith: 3.1.0
workarounds:
  - summary: >-
      Write the value as the server stores it, which the error shows after "but now". Leave out a field that is now
      null.
    risk: >-
      If the failed run was a create, use `terraform untaint` first, or the object is replaced. An edit can also
      replace a custom resource whose definition has no schema, or none for that field, so check the plan.
  - summary: >-
      List the path in `computed_fields`, without the leading `.object.`. For an entry of a map, such as
      `spec.hard["cpu"]`, list the whole map: `spec.hard`.
    risk: >-
      Your list replaces the default one, so keep labels and annotations in it. Outside changes to the field go
      unnoticed. If the failed run was a create, use `terraform untaint` first, or the object is replaced.
    snippet: |
      computed_fields = ["metadata.labels", "metadata.annotations", "<path of the field>"]
    from: 2.5.0
resolution: open
versions:
  - event: seen
    version: 2.4.1
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/1376
  - event: seen
    version: 2.21.1
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2167
  - event: seen
    version: 3.2.1
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-kubernetes/issues/2167
  duplicates:
    - https://github.com/hashicorp/terraform-provider-kubernetes/issues/2547
    - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1376
    - https://github.com/hashicorp/terraform-provider-kubernetes/issues/1572
evidence: source
notes: >-
  This is a class of reports with one mechanism, and most of the threads are closed without a change. In 3.2.1 the
  plan still depends on `computed_fields`. "Wrong final value type" errors on `.object` can have other causes, so they
  match less strongly. Both workarounds were run with 3.1.0, where listing only the entry of the map still failed.
signatures:
  - because: a field under `object` came back from the cluster with another value than was planned
    when:
      error: { says: ["unexpected new value: .object", but now], without: wrong final value type }
    confidence: high
    distinctive: true
    matches: [rewritten.txt]
    lookalikes: [no-kind.txt]
  - because: the object that came back from the cluster does not fit the plan
    when:
      error: { says: "unexpected new value: .object" }
    confidence: medium
    matches: [rewritten.txt]
    lookalikes: [no-kind.txt]
  - because: the result of applying a manifest is inconsistent
    when:
      error: { says: inconsistent result after apply }
    confidence: low
    matches: [rewritten.txt]
    lookalikes: [no-kind.txt]
