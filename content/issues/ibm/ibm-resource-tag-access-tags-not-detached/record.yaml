format: 1
id: ibm-resource-tag-access-tags-not-detached
title: Destroying ibm_resource_tag leaves access and service tags attached
provider: ibm-cloud/ibm
resourceTypes: [ ibm_resource_tag ]
attributes: [ tag_type, tags ]
symptom: ignored-change
severity: silently-wrong
defectClass: bad-request
summary: >-
  When `tag_type` is "access" or "service", the tags stay on the resource after the tag resource is destroyed.
  Policies that match an access tag keep granting access.
rootCause: The request to detach left out the tag type, so the service looked for user tags of those names.
repro:
  steps:
    - Apply the configuration.
    - Destroy it, and list the target's access tags.
  expected: The tag is detached.
  actual: It is still there.
  basis: derived
workarounds:
  - summary: Detach the tags yourself after the destroy.
    risk: Whoever had access through the tag loses it at that moment.
    snippet: |
      ibmcloud resource tag-detach --tag-type '<access or service>' --tag-names '<tags>' --resource-id '<crn>'
resolution: fixed
versions:
  - event: seen
    version: 1.69.2
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.69.2
  - event: fixed
    version: 1.70.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5567
    note: >-
      Upgrading does not remove tags that were left behind.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5566
  pullRequest: 5567
  commit: 52fab3475e1dea6d369ea18daaa5e8dee61f552d
evidence: source
notes: >-
  The commit names the issue.
signatures:
  - because: access or service tags are to be detached
    confidence: low
    when:
      any:
        - change:
            action: [ delete, replace ]
            has: { path: tag_type, before: { oneOf: [ access, service ] } }
        - { config: { has: { path: tag_type, value: { oneOf: [ access, service ] } } } }
    matches: [ access-tag.txt ]
    lookalikes: [ user-tag.txt ]
  - because: a tag resource is destroyed
    confidence: low
    when: { resource: { did: delete } }
    matches: [ apply-log.txt ]
    lookalikes: [ user-tag.txt ]
