format: 1
id: helm-release-objects-in-default-namespace
title: A release's objects go to the default namespace instead of its own
provider: hashicorp/helm
resourceTypes: [helm_release]
attributes: [namespace]
symptom: upgrade-regression
severity: silently-wrong
defectClass: bad-request
summary: >-
  On 3.0.0 and 3.0.1, with a provider that connects by `host` and not by a kubeconfig file, objects whose templates
  name no namespace are made in `default`, or in the namespace of the pod that runs Terraform. The release itself is
  recorded in the right one. A second release of the chart fails because its objects already exist.
rootCause: >-
  The provider passed the release's namespace to its Kubernetes client only when it was given a kubeconfig file. Helm
  puts an object without a namespace wherever that client points.
repro:
  steps:
    - Make a chart named `shop` with a config map that names no namespace.
    - Apply the configuration, with a provider that has `host` and `token` and no `config_path`.
  expected: Each namespace gets its own config map.
  actual: The first goes to `default`, and the second release fails because it exists.
  basis: derived
workarounds:
  - summary: Connect with a kubeconfig file, through `config_path`.
    risk: >-
      The next upgrade makes the objects anew in the right namespace, so a volume claim starts empty. Those in the
      wrong namespace stay there, so look for them.
    from: 3.0.0
  - summary: "If the chart is yours, put `namespace: {{ .Release.Namespace }}` in the `metadata` of every template."
    risk: >-
      The upgrade makes the objects anew in the right namespace and deletes those in the wrong one, volume claims
      included. Copy their data first.
    destructive: true
  - summary: Stay on 2.17.0.
    risk: The configuration needs the 2.x syntax, and 2.17.0 cannot read state that 3.x has saved.
    from: 3.0.0-pre1
resolution: fixed
versions:
  - event: introduced
    version: 3.0.0-pre1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-helm/pull/1379
    note: The move to the Plugin Framework.
  - event: seen
    version: 3.0.1
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-helm/issues/1646
  - event: fixed
    version: 3.0.2
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-helm/pull/1650
    note: >-
      Objects that are already in the wrong namespace are not moved. The next upgrade of the release makes them anew
      in the right one, so a volume claim starts empty. Copy its data, and remove the old objects yourself.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-helm/issues/1646
  duplicates:
    - https://github.com/hashicorp/terraform-provider-helm/issues/1591
  pullRequest: 1650
  commit: ea0aa4ab3a3cb778080ddcd6bb6e8c4eb657bd8b
  inferred: true
evidence: source
notes: >-
  The client's setup was read in 2.17.0, both prereleases, 3.0.0 and 3.0.1. With a kubeconfig file, 3.0.1 was run and
  put the objects in the right namespaces; a connection by `host` was not run. The prereleases never pass the
  namespace, even with a kubeconfig file. A single release gives no error, so the repro installs two.
signatures:
  - because: an object of the release is in `default`, where a release from another namespace owns it
    when:
      error: { says: ['in namespace "default" exists and cannot be imported', '"meta.helm.sh/release-namespace" must equal'] }
    confidence: medium
    matches: [exists.txt]
    lookalikes: [made-by-hand.txt]
