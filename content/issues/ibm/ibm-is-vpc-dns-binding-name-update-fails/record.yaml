format: 1
id: ibm-is-vpc-dns-binding-name-update-fails
title: Delegating a VPC's DNS resolver fails if the same apply names the binding
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_vpc]
attributes: [dns.resolver.dns_binding_name]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  On an existing VPC, setting the resolver's `type` to `delegated` together with `dns_binding_name` fails during
  apply. Without the name it works.
rootCause: >-
  1.76.0 learned to rename a binding when `dns_binding_name` changes. That step runs before the binding is created, so
  it asks to rename a binding with an empty id. The fix skips it when there is no binding yet.
repro:
  steps:
    - Apply the configuration without the `resolver` block, with provider 1.79.2.
    - Add the block, and apply.
  expected: A binding with that name is created.
  actual: The update fails with "UpdateVPCDnsResolutionBindingWithContext failed".
  basis: derived
workarounds:
  - summary: Apply once without `dns_binding_name`, then add it and apply again.
    risk: Low. The binding has a generated name between the two runs.
resolution: fixed
versions:
  - event: introduced
    version: 1.76.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5973
  - event: fixed
    version: 1.80.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/6307
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6313
  pullRequest: 6307
  commit: 4c01b2e35b38b632d75cb35c35bcd52409f11733
evidence: source
notes: >-
  The pull request names the issue. The error is derived from the source of 1.79.2; the one in the thread was not seen.
signatures:
  - because: the request to rename a DNS binding was invalid before it was sent
    confidence: high
    when:
      error: { says: [UpdateVPCDnsResolutionBinding, validation] }
    matches: [failed.txt]
    lookalikes: [renamed.txt]
  - because: "`dns_binding_name` is added to an existing VPC, or renaming its binding failed"
    confidence: low
    when:
      any:
        - change:
            action: update
            has: { path: dns.resolver.dns_binding_name, before: { is: empty } }
        - { error: { says: UpdateVPCDnsResolutionBinding } }
    matches: [planned.txt]
    lookalikes: [renamed.txt]
