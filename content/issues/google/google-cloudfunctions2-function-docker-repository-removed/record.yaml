format: 1
id: google-cloudfunctions2-function-docker-repository-removed
title: Cloud function plans to remove the gcf-artifacts repository on every run
provider: hashicorp/google
resourceTypes: [google_cloudfunctions2_function]
attributes: [build_config.docker_repository]
symptom: perpetual-diff
severity: noise
defectClass: server-default
summary: >-
  A function with no `docker_repository` shows an update in every plan, taking a repository named `gcf-artifacts`
  to null. Each apply updates the function, and the change comes back.
rootCause: >-
  Cloud Functions reports the repository that it uses by default. The argument was not computed, so Terraform
  planned to remove the value. The fix makes it computed.
repro:
  steps:
    - Apply the configuration with provider 5.13.0.
    - Plan again.
  expected: No changes.
  actual: '`docker_repository` is planned to go to null.'
  basis: derived
  validatedWith: 5.38.0
workarounds:
  - summary: Ignore the argument.
    risk: A repository that you name later is ignored too.
    snippet: |
      lifecycle {
        ignore_changes = [build_config[0].docker_repository]
      }
resolution: fixed
versions:
  - event: introduced
    version: 4.33.0
    evidence: source
    note: The resource arrives in this provider.
  - event: fixed
    version: 5.14.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/17072
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/pull/17072
  pullRequest: 17072
  commit: cc2ea534469ed77c5e92b762315dffb4948e97f0
evidence: source
notes: >-
  The schema was checked on every release from 4.0.0. The issue is the fixing pull request, which names the default
  repository.
signatures:
  - because: the default repository goes to null
    confidence: high
    distinctive: true
    when:
      change:
        has:
          path: build_config.docker_repository
          before: { like: '*/repositories/gcf-artifacts' }
          after: null
    matches: [removed.txt]
    lookalikes: [own-repository.txt]
