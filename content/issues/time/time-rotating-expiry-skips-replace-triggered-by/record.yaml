format: 1
id: time-rotating-expiry-skips-replace-triggered-by
title: An expired time_rotating does not set off replace_triggered_by
provider: hashicorp/time
resourceTypes: [time_rotating]
attributes: [rotation_rfc3339]
symptom: ignored-change
severity: silently-wrong
defectClass: vanishing-resource
summary: >-
  When the rotation time passes, the plan creates the `time_rotating` anew and leaves alone every resource
  that names it in `replace_triggered_by`. The password or key that it was meant to rotate stays as it is,
  with no warning.
rootCause: >-
  The provider marks an expiry by dropping the resource from state during the refresh. Terraform then plans a
  create, and `replace_triggered_by` reacts only to an update or a replacement.
repro:
  steps:
    - Apply the configuration, whose rotation time has already passed.
    - Plan.
  expected: "`terraform_data.key` is replaced."
  actual: Only the `time_rotating` is created.
  basis: run
workarounds:
  - summary: >-
      Copy the time into a `time_static`, and name that in `replace_triggered_by`. It is replaced at each
      rotation.
    risk: >-
      Adding it rotates nothing, so replace an overdue secret once with `-replace`. It has no effect if the
      `time_rotating` has a fixed `rfc3339`.
    snippet: |
      resource "time_static" "rotation" {
        rfc3339 = time_rotating.monthly.rfc3339 # use the name of yours
      }
resolution: open
versions:
  - event: seen
    version: 0.5.0
    evidence: source
  - event: seen
    version: 0.14.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-time/issues/118
  duplicates:
    - https://github.com/hashicorp/terraform/issues/31644
evidence: source
notes: >-
  The refresh was read in 0.5.0 and 0.14.0. A plan alone looks like a first create, so the signature needs the
  configuration too. `replace_triggered_by` needs Terraform 1.2 or later.
signatures:
  - because: an expired `time_rotating` is created again, and the configuration uses `replace_triggered_by`
    when:
      all:
        - change: { action: create }
        - resource: { did: refresh }
        - config: { type: "*", has: { path: lifecycle.replace_triggered_by } }
    confidence: low
    matches: [not-rotated.txt]
    lookalikes: [longer-period.txt]
