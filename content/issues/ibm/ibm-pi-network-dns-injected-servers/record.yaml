format: 1
id: ibm-pi-network-dns-injected-servers
title: A second apply removes IBM's own DNS servers from a Power network
provider: ibm-cloud/ibm
resourceTypes: [ibm_pi_network]
attributes: [pi_dns]
symptom: perpetual-diff
severity: silently-wrong
defectClass: injected-members
summary: >-
  When you set `pi_dns`, the service adds IBM's resolvers to the list as it creates the network. The next plan removes
  them, although you changed nothing.
rootCause: >-
  A refresh stores the API's whole list of DNS servers in `pi_dns`, without telling those that you asked for from
  those that the service added.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: An update in place that removes addresses from `pi_dns`.
  basis: reported
workarounds:
  - summary: >-
      Leave `pi_dns` out if the default will do. The argument is computed, so the service's list is then accepted.
    risk: A new network gets the default, which is 127.0.0.1 on a private network and 9.9.9.9 on a public one.
    from: 1.46.0-beta0
  - summary: >-
      Ignore changes to `pi_dns`, to keep both your server and IBM's. Listing IBM's yourself can be refused, as a
      private network in a Power Edge Router workspace takes one server only.
    risk: Your own later edits to the list are ignored too.
    snippet: |
      lifecycle {
        ignore_changes = [pi_dns]
      }
resolution: open
versions:
  - event: seen
    version: 1.58.1
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4966
  - event: seen
    version: 1.67.1
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5547
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/power/resource_ibm_pi_network.go
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5547
  duplicates:
    - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4966
evidence: source
notes: >-
  The plans in the threads were not seen. The signature uses 161.26.0.0/16, where IBM Cloud's private resolvers are.
  Issue 4966 is taken for a duplicate from its title. Whether the service still adds the servers was not checked.
signatures:
  - because: the plan removes one of IBM's own resolvers from `pi_dns`
    confidence: high
    distinctive: true
    when:
      change:
        action: update
        has: { path: pi_dns, action: remove, before: { like: 161.26.* } }
    matches: [removed.txt]
    lookalikes: [server-swapped.txt, renamed.txt]
  - because: "`pi_dns` changes in place"
    confidence: low
    when:
      change: { action: update, has: { path: pi_dns } }
    matches: [removed.txt]
    lookalikes: [renamed.txt]
