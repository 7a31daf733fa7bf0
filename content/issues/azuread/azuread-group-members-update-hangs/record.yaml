format: 1
id: azuread-group-members-update-hangs
title: Changing the members or owners of a group hangs and uses up all memory
provider: hashicorp/azuread
resourceTypes: [azuread_group]
attributes: [members, owners]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  On 3.0.0 and 3.0.1, an update to `members` or `owners` never finishes. The provider grows until the
  system kills it, and Terraform may then say that the plugin did not respond.
rootCause: >-
  The code that lists the present members and owners had a `for` where an `if` was meant, so it appended
  the same list for ever. 3.0.2 corrects both places.
repro:
  steps:
    - Apply the configuration with provider 3.0.1.
    - Add a member, and apply.
  expected: The member is added.
  actual: The update never ends.
  basis: reported
  validatedWith: 3.2.0
workarounds:
  - summary: Make the change in the portal, and make the configuration match.
    risk: Low. Terraform then has no change to send.
  - summary: Delete `members` from the group, and add people with `azuread_group_member`.
    risk: >-
      The present members stay, but Terraform no longer removes those that it does not know. This does
      not help with `owners`.
resolution: fixed
versions:
  - event: introduced
    version: 3.0.0
    evidence: source
  - event: fixed
    version: 3.0.2
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azuread/pull/1518
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azuread/issues/1507
  pullRequest: 1518
  commit: 9eea5d743f70fd123f1cc0781367367fa44b9596
evidence: source
notes: >-
  Both loops were checked on every release, and the fix was read. Slow reads of the group data source
  on 3.0.2 and later are another matter.
signatures:
  - because: a group's members or owners are to be updated, which never finishes on these releases
    confidence: low
    when:
      change: { action: update, has: { path: [members, owners] } }
    matches: [members.txt]
    lookalikes: [renamed.txt]
  - because: the provider stopped responding while it updated a group
    confidence: medium
    when:
      all:
        - { resource: { did: update } }
        - { error: { says: Plugin did not respond } }
    matches: [killed.txt]
    lookalikes: [renamed.txt]
