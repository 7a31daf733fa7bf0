format: 1
id: helm-release-version-range-refused
title: A version range or an empty version fails with "Planned version is different from configured version"
provider: hashicorp/helm
resourceTypes: [helm_release]
attributes: [version]
symptom: upgrade-regression
severity: blocks-apply
defectClass: invalid-plan
summary: >-
  On 3.x, a release whose `version` is a range such as `1.x`, is empty, or is not known until apply fails at plan. 2.x
  accepted all of these.
rootCause: >-
  The provider stores the chart's exact version in the same attribute that you configure. Under the Plugin Framework a
  plan may not differ from the configuration, so it refuses anything but that version, with or without a leading `v`.
repro:
  steps:
    - Make a chart named `shop` with version 1.4.2.
    - Plan.
  expected: The release is planned with version 1.4.2.
  actual: The plan fails with "Planned version is different from configured version".
  basis: run
workarounds:
  - summary: Write the exact version that the error gives as the planned one.
    risk: >-
      New chart versions are no longer picked up until you edit it. Check that it is the version you want: for an
      empty or unknown `version`, it is the newest.
  - summary: If a module passes an empty string to mean no version, pass null.
    risk: >-
      A new release gets the newest chart, and so does an existing one whenever you change any of its arguments, and
      in its first apply after the move from 2.x.
resolution: open
versions:
  - event: introduced
    version: 3.0.0-pre1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-helm/pull/1379
    note: The move to the Plugin Framework.
  - event: seen
    version: 3.0.2
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-helm/issues/1694
  - event: seen
    version: 3.1.2
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-helm/issues/1694
evidence: source
notes: >-
  The check is in both prereleases, 3.0.0 and 3.1.2. A range was run, with a local chart. The same error is right when
  an exact `version` disagrees with a local chart, so the signature asks for a range or an empty value.
signatures:
  - because: the provider refuses a `version` that is a range or empty
    when:
      any:
        - error: { says: 'The version in the configuration is "" but the planned version is' }
        - error: { says: 'The version in the configuration is "*.x" but the planned version is' }
        - error: { says: 'The version in the configuration is "^*" but the planned version is' }
        - error: { says: 'The version in the configuration is "~*" but the planned version is' }
        - error: { says: 'The version in the configuration is ">*" but the planned version is' }
    confidence: high
    distinctive: true
    matches: [refused.txt]
    lookalikes: [other-version.txt]
