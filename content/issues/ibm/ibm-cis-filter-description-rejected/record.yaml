format: 1
id: ibm-cis-filter-description-rejected
title: A CIS filter or firewall rule accepts only one fixed description
provider: ibm-cloud/ibm
resourceTypes: [ibm_cis_filter, ibm_cis_firewall_rule]
attributes: [description]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  Any description of your own fails validation, with a message that it must be `Filter-creation` or
  `Firewallrules-creation`.
rootCause: The free-text field had a validator with a single allowed value. The fix removes it.
repro:
  steps:
    - Plan the configuration with provider 1.65.1.
  expected: The filter is planned with its description.
  actual: Validation fails on `description`.
  basis: derived
workarounds:
  - summary: Leave `description` out, or use the one value that is allowed.
    risk: >-
      Filters are harder to tell apart in the console, and the description of an imported one is overwritten.
resolution: fixed
versions:
  - event: seen
    version: 1.65.1
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5378
  - event: fixed
    version: 1.66.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5382
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5378
  pullRequest: 5382
  commit: b61aec0e54a9b5bc70219b03edbcabb967aaa21e
evidence: source
notes: The thread is still open and shows its error as a picture. The wording here is from the source.
signatures:
  - because: validation demands the one fixed description
    confidence: high
    distinctive: true
    when:
      any:
        - { error: { says: [must contain a value from, Filter-creation] } }
        - { error: { says: [must contain a value from, Firewallrules-creation] } }
    matches: [rejected.txt]
    lookalikes: [bad-action.txt]
