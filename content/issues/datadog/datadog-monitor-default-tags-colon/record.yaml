format: 1
id: datadog-monitor-default-tags-colon
title: With default_tags, a monitor tag that has two colons fails the plan
provider: datadog/datadog
resourceTypes: [datadog_monitor]
attributes: [tags]
symptom: apply-error
severity: blocks-apply
defectClass: provider-defaults
summary: >-
  If the provider has `default_tags`, a monitor with a tag such as `runbook:https://wiki.example.test/cpu` fails to
  plan with "invalid tag". Datadog itself accepts the tag.
rootCause: >-
  To merge the defaults, the provider split each tag at every colon and refused more than two parts. The fix splits at
  the first colon.
repro:
  steps:
    - Plan with provider 3.49.0.
  expected: A plan.
  actual: The plan fails with "invalid tag".
  basis: derived
workarounds:
  - summary: >-
      Remove `default_tags` from the provider and add those tags to each monitor's `tags`. The merge is then skipped.
    risk: A monitor that you miss loses the default tags, which can change how its alerts are routed.
resolution: fixed
versions:
  - event: introduced
    version: 3.43.0
    evidence: source
    note: "`default_tags` is added."
  - event: fixed
    version: 3.50.0
    evidence: source
    url: https://github.com/DataDog/terraform-provider-datadog/pull/2703
upstream:
  issue: https://github.com/DataDog/terraform-provider-datadog/pull/2703
  pullRequest: 2703
  commit: 88126a19a5c91509b5a382e8aa42904bc5b436d3
evidence: source
notes: >-
  The merge was compared on every release from 3.40.0. Until 3.51.0 it also keeps only one of several tags with the
  same key, so prefer that release or a later one.
signatures:
  - because: a tag with two colons is refused as invalid
    confidence: high
    when:
      error:
        says: ["invalid tag: '*:*:*'"]
    matches: [refused.txt]
    lookalikes: [bad-query.txt]
