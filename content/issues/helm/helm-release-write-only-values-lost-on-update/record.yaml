format: 1
id: helm-release-write-only-values-lost-on-update
title: Values in set_wo are dropped by any update that does not raise set_wo_revision
provider: hashicorp/helm
resourceTypes: [helm_release]
attributes: [set_wo, set_wo_revision]
symptom: ignored-change
severity: silently-wrong
defectClass: bad-request
summary: >-
  An update of the chart, its version or its other values upgrades the release without the values in `set_wo`, and the
  plan does not show it. The chart falls back to its defaults, so a password becomes empty or is generated anew. A
  chart that requires the value fails the upgrade.
rootCause: >-
  Each Helm upgrade replaces all the values of a release. The provider adds the write-only ones to the request only
  when `set_wo_revision` has gone up. Helm keeps the old values only with `reuse_values`, or if the request has no
  values at all.
repro:
  steps:
    - Make a chart named `shop` that requires the value `password`.
    - Apply the configuration.
    - Change `replicas`, and apply.
  expected: The release is upgraded and keeps its password.
  actual: The upgrade is sent without the password.
  basis: run
workarounds:
  - summary: Raise `set_wo_revision` with every change to the release.
    risk: >-
      It is easy to forget, and the number must go up, not just change. The values are sent as they are now, so an
      ephemeral password that is generated on each run changes.
  - summary: Pass the secret through `set_sensitive` instead.
    risk: It is then stored in state, and cannot come from an ephemeral resource.
    from: 3.0.2
resolution: open
versions:
  - event: introduced
    version: 3.0.0-pre2
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-helm/pull/1592
    note: The release that added `set_wo`.
  - event: seen
    version: 3.1.1
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-helm/issues/1753
  - event: seen
    version: 3.1.2
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-helm/issues/1753
evidence: source
notes: >-
  The condition was read in 3.0.0-pre2, 3.0.0 and 3.1.2. The repro uses a chart that requires the value, so that the
  loss shows. A plan hides an unchanged `set_wo_revision`, so the signature needs the configuration too. Before 3.0.2,
  `set_sensitive` is no way out, because it deploys a placeholder for a nested name.
signatures:
  - because: a release with `set_wo` is updated while `set_wo_revision` stays the same
    when:
      all:
        - config: { has: { all: [{ path: set_wo_revision }, { none: [{ path: reuse_values, value: true }] }] } }
        - change:
            action: update
            has:
              all:
                - { path: [values, set, set_list, set_sensitive, version, chart] }
                - none: [{ path: set_wo_revision }]
    confidence: medium
    matches: [dropped.txt]
    lookalikes: [raised.txt, reused.txt]
