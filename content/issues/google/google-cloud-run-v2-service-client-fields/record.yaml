format: 1
id: google-cloud-run-v2-service-client-fields
title: Cloud Run service plans to clear client and revision after a deploy with gcloud or the console
provider: hashicorp/google
resourceTypes: [google_cloud_run_v2_service]
attributes: [client, client_version, template.revision]
symptom: perpetual-diff
severity: noise
defectClass: server-default
summary: >-
  After each deploy from outside Terraform, the plan takes `client` and `client_version` to null, and sometimes
  `template.revision` too. Teams that create the service with Terraform and ship images with gcloud see it after
  every release.
rootCause: >-
  Other tools sign the service with their name and version, and with `--tag` or `--revision-suffix` gcloud also
  names the revision. The provider reads all three into arguments that are optional but not computed.
repro:
  steps:
    - Apply the configuration.
    - Deploy the same image to the service with gcloud, and plan.
  expected: No changes.
  actual: An update in place removes `client` and `client_version`.
  basis: derived
  validatedWith: 7.33.0
workarounds:
  - summary: Ignore the two client fields, which only record who deployed last.
    risk: >-
      None. Do not also ignore `template[0].revision`, because Terraform would then send the old name with a changed
      template, and Cloud Run does not reuse revision names.
    snippet: |
      lifecycle {
        ignore_changes = [client, client_version]
      }
resolution: open
versions:
  - event: introduced
    version: 4.46.0
    evidence: source
    note: The resource arrives, with this schema.
  - event: seen
    version: 7.45.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/13410
evidence: source
notes: >-
  The schema was checked up to 7.45.0. The thread, which is open, is mostly about the revision name; the diff
  on the client fields is derived from the schema.
signatures:
  - because: the name of the tool that last deployed the service goes to null
    confidence: high
    distinctive: true
    when:
      change:
        action: update
        has: { path: client, before: { oneOf: [gcloud, cloud-console] }, after: null }
    matches: [removed.txt]
    lookalikes: [new-image.txt]
  - because: the revision's name goes to null
    confidence: low
    when:
      change:
        action: update
        has: { path: template.revision, before: { is: set }, after: null }
    matches: [removed.txt]
    lookalikes: [new-image.txt]
