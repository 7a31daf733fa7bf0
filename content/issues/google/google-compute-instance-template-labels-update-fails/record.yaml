format: 1
id: google-compute-instance-template-labels-update-fails
title: Instance template fails with "doesn't support update" after the upgrade to 5.0
provider: hashicorp/google
resourceTypes: [google_compute_instance_template, google_compute_region_instance_template]
attributes: [terraform_labels]
symptom: upgrade-regression
severity: blocks-apply
defectClass: null
summary: >-
  After an upgrade from 4.x, a template that has labels shows an update in place that fills in `terraform_labels`.
  Applying it fails with "doesn't support update".
rootCause: >-
  5.0.0 added `terraform_labels`, which older state lacks. It does not force a new resource, and templates had
  no update function, so Terraform planned an update that the provider could not carry out. The fix adds an update
  that only writes the state.
repro:
  steps:
    - Apply the configuration with provider 4.84.0.
    - Upgrade to 5.3.0, and apply.
  expected: The state is updated.
  actual: The apply fails with "doesn't support update".
  basis: reported
  validatedWith: 5.38.0
workarounds:
  - summary: Replace the template once.
    risk: >-
      A template in use cannot be deleted, so it needs `name_prefix` and `create_before_destroy`. A managed instance
      group that updates proactively will then replace its instances.
    snippet: |
      terraform apply -replace='<address of the template>'
    destructive: true
resolution: fixed
versions:
  - event: introduced
    version: 5.0.0
    evidence: source
  - event: fixed
    version: 5.6.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/16469
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/16424
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/16374
  pullRequest: 16469
  commit: 2f25eb8c16a89e4c625581b25fe03f3f20639dda
  inferred: true
evidence: source
notes: >-
  The schema and the update function were checked for both resources on every release from 4.0.0. The error's
  text is the plugin SDK's, and a few other arguments of a template could cause it too. The fix is tied to the
  reports by its content.
signatures:
  - because: a template cannot be updated
    confidence: medium
    when: { error: { says: doesn't support update } }
    matches: [error.txt]
    lookalikes: [relabelled.txt]
  - because: a template is updated in place only to fill in `terraform_labels`
    confidence: medium
    when:
      change:
        action: update
        has: { path: [terraform_labels, terraform_labels.*], action: add }
        only: [terraform_labels, terraform_labels.*]
    matches: [planned.txt]
    lookalikes: [relabelled.txt]
