format: 1
id: helm-release-failed-install-not-in-state
title: After a failed install, every apply fails with "cannot re-use a name that is still in use"
provider: hashicorp/helm
resourceTypes: [helm_release]
symptom: apply-error
severity: blocks-apply
defectClass: vanishing-resource
summary: >-
  On 3.x, an install that fails or times out leaves a failed release in the cluster and nothing in state. Once you
  have mended the cause, the plan creates the release again, and Helm refuses because the name is taken.
rootCause: >-
  When Helm reports a failed install, the provider returns the error before it saves the resource. 2.x saved it as
  tainted, so the next apply removed the failed release and installed it again.
repro:
  steps:
    - Make a chart named `shop` that uses the value `tier` as a label.
    - Apply the configuration, which fails on the invalid label.
    - Change the value to `web`, and apply.
  expected: The failed release is replaced.
  actual: The apply fails with "cannot re-use a name that is still in use".
  basis: run
workarounds:
  - summary: Import the release as `<namespace>/<name>`, and apply.
    risk: >-
      The apply upgrades the release that is there, to the newest chart unless you set `version`. Check with `helm
      status` that it is yours. The first plan after the import prints all the release's values in clear text, those
      from `set_sensitive` included.
  - summary: Set `upgrade_install`, so that a create takes over a release of the same name.
    risk: It also takes over a release that someone else installed.
    snippet: |
      upgrade_install = true
    from: 3.1.0
  - summary: Remove the failed release with `helm uninstall`, and apply.
    risk: >-
      Everything that the release made is deleted. The same error comes from a healthy release that is missing from
      state, so check first that its status is `failed`.
    destructive: true
resolution: open
versions:
  - event: introduced
    version: 3.0.0-pre1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-helm/pull/1379
    note: The move to the Plugin Framework.
  - event: seen
    version: 3.1.2
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-helm/issues/1669
  duplicates:
    - https://github.com/hashicorp/terraform-provider-helm/issues/1665
evidence: source
notes: >-
  The create was read in 3.1.2. The threads mix this fault with releases that drop out of state during a refresh. The
  error also comes, on any version, when a release of that name was installed some other way, so it is only a hint. The import and
  `upgrade_install` were run.
signatures:
  - because: Helm refuses a name that is in use, as it does after a failed install that was not saved
    when:
      error: { says: cannot re-use a name that is still in use }
    confidence: low
    matches: [name-in-use.txt]
    lookalikes: [timed-out.txt]
