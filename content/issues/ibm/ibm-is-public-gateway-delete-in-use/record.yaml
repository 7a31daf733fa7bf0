format: 1
id: ibm-is-public-gateway-delete-in-use
title: Replacing a public gateway fails because a subnet still uses it
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_public_gateway]
attributes: [resource_group]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  A change that replaces an attached public gateway, such as a new `resource_group`, stops with "The Public Gateway is
  in use by subnet". So does destroying a gateway that was attached by hand.
rootCause: >-
  Terraform deletes the old gateway before it updates the subnets that refer to it, and the API refuses to delete an
  attached one. The fix detaches the gateway from one subnet on that error, and tries again.
repro:
  steps:
    - Apply the configuration with provider 1.52.0.
    - Add `resource_group` to the gateway, naming a group other than the default, and apply.
  expected: The gateway is replaced and the subnet uses the new one.
  actual: The deletion fails, and the old gateway stays.
  basis: reported
workarounds:
  - summary: Detach the gateway from its subnets first, in the console or with the CLI, and then apply.
    risk: >-
      The subnets have no way out to the internet until the apply ends, and the new gateway has a new public address
      unless you give it a floating IP.
    destructive: true
resolution: fixed
versions:
  - event: seen
    version: 1.2.6
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1266
  - event: fixed
    version: 1.53.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/4503
    note: >-
      Only for a gateway with one subnet. With more, each apply detaches one, which loses its way out to the internet,
      and fails while another is attached. Only the first page of subnets is searched. 2.5.0 does the same.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1627
  duplicates:
    - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/1266
    - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2485
  pullRequest: 4503
  commit: b33a0e6cae70997d571b1013ebc2e8411423bdb3
evidence: source
notes: >-
  The changelog entry for the fix carries the title of issue 1627. The other two threads are taken for duplicates
  because they report the same refused deletion.
signatures:
  - because: the API refuses to delete a public gateway that a subnet uses
    confidence: high
    distinctive: true
    when:
      any:
        - { error: { says: Public Gateway is in use by } }
        - { error: { says: [Error Deleting Public Gateway, in use] } }
        - { error: { says: public_gateway_in_use } }
    matches: [refused.txt]
    lookalikes: [renamed.txt]
  - because: a public gateway is replaced, which fails on affected releases while a subnet uses it
    confidence: low
    when:
      any:
        - { change: { action: replace } }
        - { error: { says: Error Deleting Public Gateway } }
    matches: [planned.txt]
    lookalikes: [renamed.txt]
