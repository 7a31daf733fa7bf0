format: 1
id: ibm-is-floating-ip-target-inconsistent-plan
title: Replacing an instance makes its floating IP fail with an inconsistent final plan
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_floating_ip]
attributes: [target]
symptom: apply-error
severity: blocks-apply
defectClass: inconsistent-plan
summary: >-
  When the instance behind `target` is replaced, the floating IP is planned as an update. Halfway through the apply
  Terraform stops with a run of "inconsistent final plan" errors, and the new instance is left without its public
  address.
rootCause: >-
  1.30.0 added a check that replaces the floating IP when its target moves to another zone. The check needs the new
  target's id, which is unknown while planning, so it only fired during apply and turned the update into a
  replacement. The fix plans a replacement whenever the target is unknown.
repro:
  steps:
    - Apply the configuration with provider 1.32.0.
    - Change the instance's `user_data`, and apply.
  expected: The apply does what the plan said.
  actual: >-
    The planned action changes from Update to DeleteThenCreate, and `id` and `address` "was known, but now unknown".
  basis: reported
workarounds:
  - summary: Plan and apply a second time. The new target is known by then, so the plan holds.
    risk: >-
      That plan replaces the floating IP, which releases its public address for good. Update DNS records and allow
      lists.
    destructive: true
    before: 1.33.0
resolution: fixed
versions:
  - event: introduced
    version: 1.30.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/2930
  - event: seen
    version: 1.32.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3110
  - event: fixed
    version: 1.33.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/3116
    note: >-
      From here the floating IP is always replaced with its instance, so the address changes. Go to 1.33.1, since
      1.33.0 also replaces a bound floating IP that has no `target` in its configuration.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3110
  duplicates:
    - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3064
  pullRequest: 3116
  commit: 13f0862f938bb35c1f2bfc10ba296e30f7660c8f
evidence: source
notes: Issue 3064 is still open, and is taken for a duplicate from its plan and errors.
signatures:
  - because: the floating IP's update turned into a replacement during apply
    confidence: high
    when:
      any:
        - { error: { says: [When expanding the plan, "was known, but now unknown"] } }
        - { error: { says: from Update to DeleteThenCreate } }
    matches: [inconsistent.txt]
    lookalikes: [quota.txt]
  - because: a floating IP's final plan is inconsistent, or its target is not known until apply
    confidence: low
    when:
      any:
        - { error: { says: inconsistent final plan } }
        - { change: { has: { path: target, action: change } } }
    matches: [inconsistent.txt]
    lookalikes: [quota.txt]
