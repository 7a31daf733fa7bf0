format: 1
id: ibm-iam-policy-platform-service-diff
title: A policy for platform_service shows account_management changing on every plan
provider: ibm-cloud/ibm
resourceTypes:
  - ibm_iam_access_group_policy
  - ibm_iam_service_policy
  - ibm_iam_user_policy
  - ibm_iam_trusted_profile_policy
attributes: [ account_management, resources.service_type ]
symptom: perpetual-diff
severity: noise
defectClass: server-default
summary: >-
  A policy whose `resources` block has `service_type = "platform_service"` plans `account_management` from true to
  false for ever.
rootCause: >-
  That service type and `account_management = true` are two spellings of one policy. On refresh the provider sets
  `account_management` to true whichever you used. Its default is false, and it conflicts with `resources`, so you
  cannot set it to match.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: An update with `account_management` going from true to false.
  basis: derived
workarounds:
  - summary: Drop the `resources` block and say `account_management = true`.
    risk: >-
      Equivalent only if the block held nothing but the service type. With a region or resource group in it, this
      widens the policy.
    snippet: |
      account_management = true
  - summary: If the block must stay, ignore `account_management`.
    risk: >-
      The provider then takes the argument as true in every later update, and adds the `platform_service` type to
      whatever `resources` says. Remove the rule before you edit the policy, or the request has that type twice or
      beside another service.
    snippet: |
      lifecycle {
        ignore_changes = [account_management]
      }
resolution: open
versions:
  - event: seen
    version: 2.1.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6798
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6798
evidence: source
notes: >-
  Reported for access group policies; the other three have the same lines at 2.5.0. The direction of the change is
  derived from the source. Switching `account_management` off on purpose looks alike, but normally comes with a new
  `resources` block.
signatures:
  - because: "`account_management` goes to false on a policy for `platform_service`"
    confidence: high
    when:
      all:
        - { change: { action: update, has: { path: account_management, before: true } } }
        - any:
            - { config: { has: { path: resources.service_type, value: platform_service } } }
            - change: { has: { path: resources.service_type, action: same, value: platform_service } }
    matches: [ with-configuration.txt ]
    lookalikes: [ narrowed.txt ]
  - because: "`account_management` alone goes from true to false"
    confidence: medium
    distinctive: true
    when:
      change:
        action: update
        only: [ account_management ]
        has: { path: account_management, before: true }
    matches: [ flipped.txt ]
    lookalikes: [ narrowed.txt, role-added.txt ]
