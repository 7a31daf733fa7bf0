format: 1
id: ibm-code-engine-app-injected-variables
title: Every plan removes the CE_ variables that Code Engine adds to an app
provider: ibm-cloud/ibm
resourceTypes: [ibm_code_engine_app]
attributes: [run_env_variables]
symptom: perpetual-diff
severity: noise
defectClass: injected-members
summary: >-
  After an app is created, every plan removes `run_env_variables` blocks that you never wrote: `CE_SUBDOMAIN`,
  `CE_PROJECT_ID`, `CE_APP`, `CE_DOMAIN`, `CE_REGION` and `CE_API_BASE_URL`. The list is compared by position, so
  beside your own variables it can instead show a name changing from `CE_...` to one of yours. Applying does not
  settle it.
rootCause: >-
  Code Engine adds its own variables to each app, and the API returned them in one list with yours. The provider
  copied the whole list into `run_env_variables`. The fix asks for a dated version of the API that keeps the two
  apart, and reports the service's in the new `computed_env_variables`.
repro:
  steps:
    - Apply an app that has only a project, a name and an image.
    - Plan again.
  expected: No changes.
  actual: An update in place that removes the `CE_` variables.
  basis: derived
workarounds:
  - summary: Ignore changes to `run_env_variables`, if the app's own variables rarely change.
    risk: Your own edits to the variables are ignored too, without a word, until you remove the rule.
    snippet: |
      lifecycle {
        ignore_changes = [run_env_variables]
      }
  - summary: Leave the difference in the plan. The service puts its variables back, so the app keeps them.
    risk: >-
      Each apply updates the app, and a real change to a variable is easy to miss in the noise. From 1.74.0 such an
      update can crash the provider.
    before: 1.74.0-beta0
resolution: fixed
versions:
  - event: introduced
    version: 1.52.0-beta0
    evidence: source
    note: The first release with the resource.
  - event: fixed
    version: 1.76.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5951
    note: 1.76.x crashes when an update changes variables or volume mounts, so go to 1.77.0.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4719
  duplicates:
    - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5212
  pullRequest: 5951
  commit: 0bffec53d9ecb5bddc6c0b334857d912e7bd7b19
  inferred: true
evidence: source
notes: >-
  Reported on 1.55.0 and 1.63.0. The reports show state, not a plan; the plan is derived from the source. The pull
  request names no issue, so the link rests on its diff and on a later comment by a maintainer. IBM has [a
  troubleshooting page](https://cloud.ibm.com/docs/codeengine?topic=codeengine-ts-terraform-environment-variables) on
  this, which was not read for this record.
signatures:
  - because: the plan removes or overwrites a variable that Code Engine itself adds
    confidence: high
    distinctive: true
    when:
      change:
        has:
          path: run_env_variables.name
          before:
            oneOf:
              - CE_SUBDOMAIN
              - CE_PROJECT_ID
              - CE_APP
              - CE_DOMAIN
              - CE_REGION
              - CE_API_BASE_URL
        action: update
    matches: [removed.txt, shifted.txt]
    lookalikes: [own-variable-removed.txt]
  - because: state holds Code Engine's own variables in `run_env_variables`
    confidence: medium
    distinctive: true
    when:
      state:
        has:
          path: "**.run_env_variables.name"
          value:
            oneOf:
              - CE_SUBDOMAIN
              - CE_PROJECT_ID
              - CE_APP
              - CE_DOMAIN
              - CE_REGION
              - CE_API_BASE_URL
    matches: [state.txt, state-piece.txt]
    lookalikes: [state-after-fix.txt, own-variable-removed.txt]
