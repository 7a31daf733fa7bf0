format: 1
id: ibm-is-lb-subnets-update-ignored
title: Editing a VPC load balancer's subnets applies cleanly but changes nothing
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_lb]
attributes: [subnets]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  Adding or removing a subnet plans an update in place and the apply succeeds, but the load balancer stays in its old
  subnets, and so in its old zones.
rootCause: >-
  `subnets` did not force replacement, and the update had no code for it. From 1.39.0 an edit replaces the load
  balancer. From 1.46.0 it is a real update in place, so the same plan is correct there for an application load
  balancer. A network load balancer cannot change its subnet.
repro:
  steps:
    - Apply the configuration with provider 1.38.2.
    - Add a second subnet, and apply.
  expected: The load balancer spans both subnets.
  actual: The apply succeeds and the load balancer is as it was.
  basis: derived
workarounds:
  - summary: Replace the load balancer.
    risk: >-
      It gets a new host name and addresses, and its listeners, pools and members are made again. Traffic stops until
      DNS points to the new one.
    destructive: true
    snippet: |
      terraform apply -replace='ibm_is_lb.<name>'
    before: 1.39.0-beta0
resolution: fixed
versions:
  - event: seen
    version: 1.38.2
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.38.2/ibm/resource_ibm_is_lb.go
  - event: fixed
    version: 1.39.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/3541
    note: Up to 1.45.1 the edit replaces the load balancer. Go to 1.46.0 to keep an application load balancer.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3538
  pullRequest: 3541
  commit: fa07b64343e71ed32d971681be3c0179a51f2479
evidence: source
notes: The schema was compared at 1.38.2, 1.39.0, 1.45.1 and 1.46.0. The workaround is derived from it.
signatures:
  - because: "`subnets` is updated in place, which did nothing before 1.39.0"
    confidence: low
    when:
      change: { action: update, has: { path: subnets } }
    matches: [subnet-added.txt]
    lookalikes: [renamed.txt]
  - because: a load balancer was modified, and the log does not show whether its subnets changed
    confidence: low
    when:
      all: [{ resource: { did: update } }, { none: [{ change: {} }] }]
    matches: [apply-log.txt]
    lookalikes: [renamed.txt]
