format: 1
id: azuread-application-pre-authorized-delete-removes-others
title: Destroying one pre-authorized client also removes other clients from the application
provider: hashicorp/azuread
resourceTypes: [azuread_application_pre_authorized]
attributes: []
symptom: undetected-drift
severity: silently-wrong
defectClass: null
summary: >-
  Destroying or replacing one `azuread_application_pre_authorized` removes every other pre-authorized
  client of that application but one. The plan does not show this. Clients that Terraform manages come
  back in the next apply, and those added by other means are gone.
rootCause: >-
  The delete writes back the list of clients that should stay. The loop that built the list stopped after
  the first of them. 3.3.0 keeps them all.
repro:
  steps:
    - Apply the configuration with provider 3.2.0.
    - Remove one of the three clients from the set, and apply.
    - Plan again.
  expected: No changes.
  actual: One of the other two clients is gone, and is planned to be created.
  basis: reported
  validatedWith: 3.2.0
workarounds:
  - summary: >-
      Remove the client in the portal instead, then delete the resource from the configuration.
    risk: Low. The refresh finds the client gone, so the faulty delete never runs.
resolution: fixed
versions:
  - event: seen
    version: 2.0.0
    evidence: source
  - event: fixed
    version: 3.3.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azuread/pull/1659
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azuread/issues/1584
  pullRequest: 1659
  commit: 54b7e33915d8ad76295a9313f6aadb36ede81f13
evidence: source
notes: >-
  The loop was checked on every release from 2.0.0, and the fix was read. It does harm only if the application
  has at least two other pre-authorized clients, which a plan does not show.
signatures:
  - because: a pre-authorized client is to be deleted, which takes others with it
    confidence: low
    when:
      change: { action: [delete, replace] }
    matches: [destroyed.txt]
    lookalikes: [permissions.txt]
