format: 1
id: azuread-application-object-id-prefix-replaced
title: >-
  On 2.44.0, application secrets and certificates are replaced because the application id gains a prefix
provider: hashicorp/azuread
resourceTypes: [azuread_application_password, azuread_application_certificate, azuread_application_federated_identity_credential,
  azuread_application_pre_authorized]
attributes: [application_object_id]
symptom: upgrade-regression
severity: destroys-data
defectClass: normalised-value
summary: >-
  After the upgrade to 2.44.0, anything with `application_object_id = azuread_application.NAME.id` is
  replaced, because the id now starts with `/applications/`. A replaced password gets a new value, and
  the old one stops working.
rootCause: >-
  2.44.0 changed an application's `id` from its object id to a path. These resources accepted both forms,
  but compared them as text in an argument that forces a new resource. 2.44.1 ignores a change from the
  object id to the path, but not the reverse.
repro:
  steps:
    - Apply the configuration with provider 2.43.0.
    - Upgrade to 2.44.0, and plan.
  expected: No changes.
  actual: The password must be replaced.
  basis: derived
  validatedWith: 2.43.0
workarounds:
  - summary: Refer to the application's `object_id` instead of its `id`.
    risk: >-
      Do this only where the plan shows a bare object id on the left of the arrow. A resource that was created
      with `id` on 2.44.0 or later has the path in state, and this edit replaces it, even after the fix.
    snippet: |
      # "api" stands for the name of your application resource.
      application_object_id = azuread_application.api.object_id
    before: 3.0.0
resolution: fixed
versions:
  - event: introduced
    version: 2.44.0
    evidence: source
  - event: fixed
    version: 2.44.1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azuread/pull/1221
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azuread/pull/1221
  pullRequest: 1221
  commit: ad05a3f63a876a50106c577c241ae278b25dfd7b
evidence: source
notes: >-
  The change of id and the fix were read, and all four resources were checked for the fix. 3.0.0 removes
  the argument in favour of `application_id`.
signatures:
  - because: '`application_object_id` only gains the prefix `/applications/`, and forces replacement'
    confidence: high
    distinctive: true
    when:
      change: { has: { path: application_object_id, differs: prefix, after: { like: /applications/* }, forces: true } }
    matches: [replaced.txt]
    lookalikes: [other-application.txt]
