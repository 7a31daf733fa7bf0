format: 1
id: ibm-iam-template-committed-update-fails
title: Editing a committed IAM template plans an update that cannot be applied
provider: ibm-cloud/ibm
resourceTypes:
  - ibm_iam_trusted_profile_template
  - ibm_iam_policy_template
  - ibm_iam_policy_template_version
attributes: [ committed, policy_template_references, policy ]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  A committed template version is read-only, but an edit to one, such as swapping a policy template reference, is
  planned as an update in place. The apply then fails.
rootCause: >-
  None of the template's arguments forces replacement and the plan does not look at `committed`, so the provider sends
  the edit to a version that IAM will not change.
repro:
  steps:
    - Apply the configuration in an enterprise account.
    - Point `policy_template_references` at another policy template, and apply.
  expected: A replacement or a new version, or an error while planning.
  actual: An update in place is planned, and fails.
  basis: reported
workarounds:
  - summary: >-
      Leave the committed version alone and add the edit as a new version: a second `ibm_iam_trusted_profile_template`
      with `template_id`, or an `ibm_iam_policy_template_version`. Then move assignments to it.
    risk: >-
      Old versions pile up in the configuration, and moving an assignment changes access in every target account.
  - summary: If nothing is assigned yet, apply with `-replace` on the template.
    risk: >-
      The template gets a new id. Removing assignments to allow this takes the profiles out of the target accounts.
    destructive: true
resolution: open
versions:
  - event: seen
    version: 1.78.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6214
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6214
  duplicates:
    - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6213
    - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6167
evidence: source
notes: >-
  Issues 6213 and 6167 report the same of policy templates and their versions; grouping them is inferred. The
  service's error text was not read. At 2.5.0 the two template resources still force no replacement.
signatures:
  - because: the update of a template version was refused
    confidence: medium
    distinctive: true
    when:
      any:
        - error:
            says: UpdateProfileTemplateVersionWithContext failed
            without: [ Forbidden, Unauthorized ]
        - { error: { says: [ ReplacePolicyTemplate, committed ] } }
    matches: [ failed.txt ]
    lookalikes: [ denied.txt ]
  - because: a template is updated in place, which fails if it is committed
    confidence: low
    when: { any: [ { change: { action: update } }, { resource: { did: update } } ] }
    matches: [ swapped.txt ]
    lookalikes: [ created.txt ]
