format: 1
id: ibm-is-security-group-target-import-replaced
title: An imported security group target is replaced on the first plan
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_security_group_target]
attributes: [security_group, target]
symptom: import-diff
severity: destroys-data
defectClass: never-read-back
summary: >-
  After an import, the plan adds `security_group` and `target` and both force replacement. Applying detaches the group
  from its interface or load balancer and attaches it again.
rootCause: >-
  The import id holds both values, but the provider never copied them into state. The fix stores them on every read.
repro:
  steps:
    - Import an existing binding as `<security group id>/<target id>` with provider 1.44.2.
    - Plan.
  expected: No changes.
  actual: The binding must be replaced, with `+ security_group` and `+ target` as the reasons.
  basis: reported
workarounds:
  - summary: Ignore changes to both arguments on the imported binding.
    risk: >-
      Pointing the resource at another group or target then does nothing, so remove the rule after you upgrade.
    snippet: |
      lifecycle {
        ignore_changes = [security_group, target]
      }
resolution: fixed
versions:
  - event: seen
    version: 1.44.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4000
    note: The thread gives the version as 1.44.
  - event: fixed
    version: 1.45.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/4002
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4000
  pullRequest: 4002
  commit: ee7640df156759dd1c88ebcecfeffe2e8c0d4d15
evidence: source
notes: The workaround is derived from the source.
signatures:
  - because: "`security_group` or `target` has no stored value, and gaining one forces replacement"
    confidence: high
    when:
      change:
        has:
          path: [security_group, target]
          before: { is: empty }
          after: { is: set }
          forces: true
    matches: [imported.txt]
    lookalikes: [retargeted.txt]
