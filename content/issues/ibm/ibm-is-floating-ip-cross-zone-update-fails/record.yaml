format: 1
id: ibm-is-floating-ip-cross-zone-update-fails
title: Moving a floating IP to another zone is planned in place and then fails
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_floating_ip]
attributes: [target]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  Pointing `target` at a network interface in another zone plans an update in place, which the API refuses during
  apply. The first four characters of an interface's id differ between zones.
rootCause: >-
  A floating IP belongs to one zone, but the provider treated every change of target as an update. The fix looks up
  both interfaces and replaces the floating IP if their zones differ.
repro:
  steps:
    - Apply the configuration with provider 1.29.0.
    - Change `target` to an interface in another zone, and apply.
  expected: A plan that replaces the floating IP.
  actual: An update in place that fails with "Error updating vpc Floating IP".
  basis: reported
workarounds:
  - summary: Ask for the replacement yourself.
    risk: The public address is released and you get another. No release can keep it across zones.
    destructive: true
    snippet: |
      terraform apply -replace='ibm_is_floating_ip.<name>'
    before: 1.30.0
resolution: fixed
versions:
  - event: seen
    version: 1.29.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.29.0/ibm/resource_ibm_is_floating_ip.go
  - event: fixed
    version: 1.30.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/2930
    note: >-
      This fix fails when the target is unknown during planning, so go to 1.33.1. There an unknown target always
      replaces the floating IP, even within one zone, and the address changes. Skip 1.33.0, which also replaces a
      floating IP that is bound to an instance but has no `target` in its configuration.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2911
  pullRequest: 2930
  commit: 9418019d7ab866ef684bd929836efea1c56d0e9e
evidence: source
notes: The provider's part of the error is from the source. The API's own words were not seen.
signatures:
  - because: the floating IP's update was refused, and the error or the plan points to its target
    confidence: medium
    when:
      any:
        - { error: { says: [Error updating vpc Floating IP, zone] } }
        - all:
            - { error: { says: Error updating vpc Floating IP } }
            - { change: { action: update, has: { path: target } } }
    matches: [refused.txt]
    lookalikes: [renamed.txt]
  - because: "`target` is updated in place, which fails if the new interface is in another zone"
    confidence: low
    when:
      any:
        - { change: { action: update, has: { path: target, action: change } } }
        - { error: { says: Error updating vpc Floating IP } }
    matches: [planned.txt]
    lookalikes: [renamed.txt]
