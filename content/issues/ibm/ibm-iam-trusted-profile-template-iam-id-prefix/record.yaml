format: 1
id: ibm-iam-trusted-profile-template-iam-id-prefix
title: A CRN given as iam_id comes back with a crn- prefix and never settles
provider: ibm-cloud/ibm
resourceTypes: [ ibm_iam_trusted_profile_template ]
attributes: [ profile.identities.iam_id ]
symptom: perpetual-diff
severity: blocks-apply
defectClass: normalised-value
summary: >-
  With a bare CRN as an identity's `iam_id`, every plan changes `crn-crn:v1:...` to `crn:v1:...`. Once the template is
  committed and assigned, applying that update fails.
rootCause: >-
  The IAM id of a service instance is its CRN with `crn-` in front. The service stores that form, and the provider
  neither checks nor normalises what you wrote.
repro:
  steps:
    - Apply the configuration in an enterprise account.
    - Plan again.
  expected: No changes.
  actual: An update that removes the prefix from `iam_id`.
  basis: reported
workarounds:
  - summary: Write the prefix in `iam_id`, and keep `identifier` as the bare CRN.
    risk: "None: it is the value that the service already holds."
    snippet: |
      iam_id = "crn-${var.instance_crn}"
resolution: open
versions:
  - event: seen
    version: 1.77.1
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6164
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6164
evidence: source
notes: At 2.5.0 `iam_id` is required and has no validation or comparison of its own.
signatures:
  - because: "`iam_id` loses the `crn-` prefix that the service gave it"
    confidence: high
    distinctive: true
    when:
      change:
        has:
          path: profile.identities.iam_id
          before: { like: crn-crn:* }
          after: { like: crn:* }
    matches: [ prefix.txt ]
    lookalikes: [ other-instance.txt ]
  - because: an identity of the template changes
    confidence: low
    when: { change: { action: update, has: { path: profile.identities } } }
    matches: [ prefix.txt ]
    lookalikes: [ described.txt ]
