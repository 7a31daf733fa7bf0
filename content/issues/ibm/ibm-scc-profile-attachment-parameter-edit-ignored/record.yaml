format: 1
id: ibm-scc-profile-attachment-parameter-edit-ignored
title: Editing a parameter value does not update a compliance attachment
provider: ibm-cloud/ibm
resourceTypes: [ ibm_scc_profile_attachment ]
attributes: [ attachment_parameters.parameter_value ]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  A changed `parameter_value` never reaches the attachment, so scans go on judging your resources by the old value.
rootCause: >-
  Parameters are a set, and the provider identified each by `assessment_id` alone, so a new value did not count as a
  change to the set.
repro:
  steps:
    - Apply the configuration.
    - Change `parameter_value`, and apply.
  expected: The attachment has the new value.
  actual: It keeps the old one.
  basis: reported
workarounds:
  - summary: Change the value in the console as well as in the configuration.
    risk: The two must be kept alike by you. Replacing the attachment also works, but loses its scan history.
resolution: fixed
versions:
  - event: seen
    version: 1.67.1
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5535
  - event: fixed
    version: 1.69.0-beta1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/commit/eede48c789fae788438fea23af30eb5506c76722
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5535
  duplicates: [ https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5281 ]
  commit: eede48c789fae788438fea23af30eb5506c76722
evidence: source
notes: The earlier report, 5281, is on 1.64.1 and still open.
signatures:
  - because: an attachment's parameters are edited, or a plan with one has nothing to do
    confidence: low
    when:
      any:
        - { all: [ { resource: {} }, { noChanges: true } ] }
        - { change: { action: update, has: { path: attachment_parameters } } }
    matches: [ no-changes.txt, edited.txt ]
    lookalikes: [ new-schedule.txt ]
