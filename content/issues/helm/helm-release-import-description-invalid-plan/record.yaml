format: 1
id: helm-release-import-description-invalid-plan
title: An imported Helm release fails with an invalid plan for description
provider: hashicorp/helm
resourceTypes: [helm_release]
attributes: [description]
symptom: import-diff
severity: blocks-apply
defectClass: invalid-plan
summary: >-
  After an import on 3.0.0 or 3.0.1, the plan fails with "Provider produced invalid plan" for `description`, with a
  value such as "Install complete". It happens when the configuration has no `description`.
rootCause: >-
  An import stores Helm's own description of the release, and the provider plans the stored value when you give none.
  The attribute was not declared as one that the provider may fill in, so Terraform rejects the plan.
repro:
  steps:
    - Install a chart named `shop` outside this configuration.
    - Import it as `default/shop`, and plan.
  expected: A plan.
  actual: The plan fails on `description`.
  basis: run
workarounds:
  - summary: Set `description` to the text that the error shows.
    risk: Later revisions get that text in Helm's history.
    snippet: |
      description = "<text in your error>"
resolution: fixed
versions:
  - event: introduced
    version: 3.0.0-pre1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-helm/pull/1379
    note: The move to the Plugin Framework.
  - event: fixed
    version: 3.0.2
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-helm/pull/1648
upstream:
  issue: https://github.com/hashicorp/terraform-provider-helm/pull/1648
  duplicates:
    - https://github.com/opentofu/opentofu/issues/2462
  pullRequest: 1648
  commit: 6191d5b5f11dfd8bdda8c8371320c8ec52a88251
evidence: source
notes: >-
  The fix was read, and the attribute is declared the same way in both prereleases. The duplicate was filed in another
  project, before 3.0.0 was released.
signatures:
  - because: the provider plans a `description` that the configuration does not have
    when:
      error: { says: [".description: planned value", for a non-computed attribute] }
    confidence: high
    matches: [invalid-plan.txt]
    lookalikes: [timed-out.txt]
