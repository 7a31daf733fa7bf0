format: 1
id: ibm-is-vpc-delegated-resolver-binding-not-created
title: Switching a VPC to a delegated DNS resolver does not create the binding
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_vpc]
attributes: [dns.resolver.type, dns.resolver.dns_binding_name]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  Changing an existing spoke VPC's resolver from `system` to `delegated` plans an update, but no DNS resolution
  binding to the hub is made, even with `dns_binding_name` set. The same block works on a new VPC.
rootCause: >-
  A delegated resolver needs a binding to the hub. The provider made one when it created a VPC, but not when it
  updated one. The fix creates it on the change from `system` to `delegated`.
repro:
  steps:
    - Apply the configuration without the `resolver` block, with provider 1.73.0.
    - Add the block, and apply.
  expected: The spoke is bound to the hub and uses its resolver.
  actual: No binding is created.
  basis: reported
workarounds:
  - summary: >-
      Do it in two applies. First create an `ibm_is_vpc_dns_resolution_binding` from the spoke to the hub, then change
      the resolver.
    risk: >-
      A single apply cannot order the two, because the binding depends on the VPC. The spoke's name resolution depends
      on the hub afterwards. This is derived from the source.
resolution: fixed
versions:
  - event: seen
    version: 1.73.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.73.0/ibm/service/vpc/resource_ibm_is_vpc.go
  - event: fixed
    version: 1.75.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5937
    note: From 1.76.0 to 1.79.2 the same edit fails if it also names the binding.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5262
  pullRequest: 5937
  commit: e50b29849e34ebb32f4e98ab8148ff27ade7617b
evidence: source
notes: >-
  A maintainer names the fix in the thread, which is still open. This record covers its comments of January 2025; the
  opening post was not read.
signatures:
  - because: the resolver of an existing VPC becomes `delegated`, which made no binding on affected releases
    confidence: low
    when:
      change:
        action: update
        has:
          any:
            - { path: dns.resolver.type, after: delegated }
            - path: [dns.resolver.dns_binding_name, dns.resolver.vpc_id]
              action: add
    matches: [delegated.txt]
    lookalikes: [renamed.txt]
