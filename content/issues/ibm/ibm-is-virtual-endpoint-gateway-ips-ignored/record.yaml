format: 1
id: ibm-is-virtual-endpoint-gateway-ips-ignored
title: Editing an endpoint gateway's ips blocks plans no change
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_virtual_endpoint_gateway]
attributes: [ips]
symptom: ignored-change
severity: silently-wrong
defectClass: removal-ignored
summary: >-
  Add, remove or edit an `ips` block on an existing gateway and the plan says "No changes". A zone that you added gets
  no address of its own.
rootCause: >-
  `ips` is used only when the gateway is created, and the provider suppresses every later difference in it. Addresses
  are meant to be managed with a separate resource after that.
repro:
  steps:
    - Apply the configuration.
    - Add a second `ips` block for another subnet, and plan.
  expected: The gateway gains an address.
  actual: No changes.
  basis: derived
workarounds:
  - summary: Reserve each further address, and bind it with `ibm_is_virtual_endpoint_gateway_ip`.
    risk: Addresses that came from `ips` blocks are not covered, and must be imported or removed by hand.
    from: 1.22.0
    snippet: |
      resource "ibm_is_subnet_reserved_ip" "second_zone" {
        subnet = var.second_subnet_id
      }

      resource "ibm_is_virtual_endpoint_gateway_ip" "second_zone" {
        gateway     = ibm_is_virtual_endpoint_gateway.time.id
        reserved_ip = ibm_is_subnet_reserved_ip.second_zone.reserved_ip
      }
resolution: by-design
versions:
  - event: introduced
    version: 1.19.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.19.0/ibm/resource_ibm_is_virtual_endpoint_gateway.go
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/vpc/resource_ibm_is_virtual_endpoint_gateway.go
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2322
evidence: source
notes: >-
  The thread was closed as a matter for the documentation. The suppression was checked in the source at 1.18.0, 1.19.0
  and 2.5.0.
signatures:
  - because: the configuration has `ips` blocks, and the plan finds nothing to do
    confidence: medium
    when:
      all: [{ config: { has: { path: [ips, ips.*] } } }, { noChanges: true }]
    matches: [with-configuration.txt]
    lookalikes: [renamed.txt]
  - because: >-
      an endpoint gateway is in the run and the plan finds nothing to do, which is all that an ignored edit shows
    confidence: low
    when:
      all: [{ resource: {} }, { noChanges: true }]
    matches: [no-changes.txt]
    lookalikes: [renamed.txt]
