format: 1
id: azurerm-network-ip-pool-growth-refused
title: Asking an IP address pool for more addresses is refused as a decrease
provider: hashicorp/azurerm
resourceTypes: [azurerm_virtual_network, azurerm_subnet]
attributes: [ip_address_pool.number_of_ip_addresses]
symptom: apply-error
severity: blocks-apply
defectClass: null
summary: >-
  You raise `number_of_ip_addresses`, for example from 64 to 128 or from 512 to 1024, and the apply says
  that it "cannot be decreased".
rootCause: >-
  The numbers are held as strings, and the provider compared them as text, in which "64" comes after "128".
  4.77.0 compares them as numbers.
repro:
  steps:
    - Apply the configuration with provider 4.76.0.
    - Change `number_of_ip_addresses` to 128, and apply.
  expected: The subnet grows.
  actual: The apply fails, saying that 64 cannot be decreased to 128.
  basis: derived
  validatedWith: 4.59.0
workarounds:
  - summary: >-
      Enlarge the allocation in the portal or with the Azure CLI, and make the configuration match.
    risk: Low, but an allocation cannot be made smaller again.
resolution: fixed
versions:
  - event: introduced
    version: 4.32.0
    evidence: source
    note: Subnets have the block, and the fault, from 4.38.0.
  - event: fixed
    version: 4.77.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/32500
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/pull/32500
  pullRequest: 32500
  commit: 97786bde8fe1f5d7bdd36b590209baa5830cfc1f
evidence: source
notes: >-
  The comparison was checked in both resources on every release. A signature cannot compare the two numbers,
  so the first lists the common steps between powers of two. If the second number really is smaller, the
  error is right.
signatures:
  - because: a larger number of addresses is refused as a decrease
    confidence: high
    distinctive: true
    when:
      any:
        - { error: { says: cannot be decreased from 8 to 16 on pool } }
        - { error: { says: cannot be decreased from 8 to 32 on pool } }
        - { error: { says: cannot be decreased from 32 to 128 on pool } }
        - { error: { says: cannot be decreased from 64 to 128 on pool } }
        - { error: { says: cannot be decreased from 64 to 256 on pool } }
        - { error: { says: cannot be decreased from 256 to 1024 on pool } }
        - { error: { says: cannot be decreased from 512 to 1024 on pool } }
        - { error: { says: cannot be decreased from 512 to 2048 on pool } }
        - { error: { says: cannot be decreased from 4096 to 16384 on pool } }
        - { error: { says: cannot be decreased from 8192 to 16384 on pool } }
        - { error: { says: cannot be decreased from 8192 to 32768 on pool } }
    matches: [error.txt]
    lookalikes: [decreased.txt]
  - because: the number of addresses is refused as a decrease, which is wrong if it is larger
    confidence: low
    when:
      error: { says: '`number_of_ip_addresses` cannot be decreased' }
    matches: [error.txt]
    lookalikes: [grown.txt]
