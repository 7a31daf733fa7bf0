format: 1
id: google-cloudfunctions2-function-environment-inconsistent-plan
title: Cloud function fails with an inconsistent final plan when an environment variable is unknown
provider: hashicorp/google
resourceTypes: [google_cloudfunctions2_function]
attributes: [service_config.environment_variables]
symptom: apply-error
severity: blocks-apply
defectClass: inconsistent-plan
summary: >-
  If a value in `service_config.environment_variables` comes from something made in the same run, the apply can
  stop with "Provider produced inconsistent final plan" about that map. On 5.38.0 to 5.41.0 the message is that
  it was null but is now a map.
rootCause: >-
  5.38.0 added a rule to hide `LOG_EXECUTION_ID`, which Google adds to the map. The rule also hides changes to
  the map's size, which appears to drop a map with unknown values from the plan. 5.42.0 marks the map as computed,
  but the rule remains, and an inconsistent plan with such values was reported again on 6.31.0.
repro:
  steps:
    - Apply the configuration from empty state with provider 5.38.0.
  expected: The function is created.
  actual: The apply fails on `environment_variables`.
  basis: reported
  validatedWith: 5.42.0
workarounds:
  - summary: Apply whatever the variables depend on first, then the rest.
    risk: None to data, but it takes two runs whenever such a value changes.
    snippet: |
      terraform apply -target='terraform_data.<name>'
      terraform apply
resolution: open
versions:
  - event: introduced
    version: 5.38.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/18651
  - event: seen
    version: 6.31.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-google/issues/22497
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/18747
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/22497
evidence: thread
notes: >-
  The first thread is known through a pull request that quotes its error, and of the second, which is open, only
  the heading and versions were read. That they share a cause is inferred. The rule is still in 7.45.0, but whether
  that release fails is not known.
signatures:
  - because: the function's environment variables turned out differently at apply time than in the plan
    confidence: high
    distinctive: true
    when:
      error: { says: 'invalid new value for .service_config[0].environment_variables' }
    matches: [error.txt]
    lookalikes: [build.txt]
