format: 1
id: azurerm-mysql-flexible-server-zone-change-fails
title: MySQL flexible server plans to drop its zone, and the apply fails
provider: hashicorp/azurerm
resourceTypes: [azurerm_mysql_flexible_server]
attributes: [zone]
symptom: apply-error
severity: blocks-apply
defectClass: server-default
summary: >-
  A server created without `zone` shows that argument going to null on the next plan, and the apply stops with
  "`zone` cannot be changed independently". No other change to the server gets through in the meantime.
rootCause: >-
  Azure picks a zone if you name none. The argument was not computed, so the provider planned to unset it, and
  its update allows only a swap with the standby zone. 4.26.0 makes it computed.
repro:
  steps:
    - Apply the configuration with provider 3.42.0, in a region that has availability zones.
    - Apply it again.
  expected: No changes.
  actual: The plan takes `zone` to null, and the apply fails.
  basis: derived
  validatedWith: 3.42.0
workarounds:
  - summary: Set `zone` to the value that the plan shows.
    risk: >-
      Low without high availability. With it, a failover swaps the zones, and the next plan then wants to swap
      them back.
    snippet: |
      zone = "<zone in your plan>"
resolution: fixed
versions:
  - event: seen
    version: 3.0.0
    evidence: source
  - event: fixed
    version: 4.26.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/28890
upstream:
  issue: https://github.com/aztfmod/terraform-azurerm-caf/issues/1405
  pullRequest: 28890
  commit: a972b92df1adc98538921a71945397d1604d2c7f
  inferred: true
evidence: source
notes: >-
  The report is against a module. The schema was checked from 3.0.0, and the fix came as part of an unrelated
  change. Editing `zone` alone gives the same error on any version, and rightly so.
signatures:
  - because: the zone that Azure chose goes to null
    confidence: high
    when:
      change:
        action: update
        has: { path: zone, before: { is: set }, after: null }
    matches: [unset.txt]
    lookalikes: [resized.txt]
  - because: the error says that `zone` cannot be changed by itself
    confidence: medium
    distinctive: true
    when:
      error: { says: '`zone` cannot be changed independently' }
    matches: [error.txt]
    lookalikes: [resized.txt]
