format: 1
id: ibm-tg-connection-network-account-replaced
title: A transit gateway connection is replaced because network_account_id goes to null
provider: ibm-cloud/ibm
resourceTypes: [ibm_tg_connection]
attributes: [network_account_id]
symptom: spurious-replacement
severity: destroys-data
defectClass: server-default
summary: >-
  A connection to a network in another account is planned for replacement if its configuration leaves out
  `network_account_id`. Traffic stops until the other account approves the new connection.
rootCause: >-
  The API reports the owning account of a cross-account connection and the provider stored it. The argument forced
  replacement and was not computed, so Terraform planned to remove it. The fix marks it as computed.
repro:
  steps:
    - Apply the configuration with provider 1.19.0, for a VPC in another account.
    - Plan again.
  expected: No changes.
  actual: The connection must be replaced, with `network_account_id` going to null.
  basis: derived
workarounds:
  - summary: Set `network_account_id` to the value on the left of the arrow.
    risk: Low, and it can stay after you upgrade. Any other value replaces the connection.
resolution: fixed
versions:
  - event: introduced
    version: 1.11.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/1769
    note: The first release with the argument.
  - event: fixed
    version: 1.20.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/2179
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2170
  pullRequest: 2179
  commit: 0e2892e76dca352a27030b4d1a44ebf3418649d0
evidence: source
notes: The fixing commit names the issue. The plan and the workaround are derived from the source.
signatures:
  - because: "`network_account_id` goes from a value to null and forces replacement"
    confidence: high
    distinctive: true
    when:
      change:
        has:
          path: network_account_id
          before: { is: set }
          after: null
          forces: true
    matches: [replaced.txt]
    lookalikes: [renamed.txt]
