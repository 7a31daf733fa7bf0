format: 1
id: azurerm-application-gateway-blocks-redrawn
title: Application gateway plan removes and adds every rule, listener or pool when one changes
provider: hashicorp/azurerm
resourceTypes: [azurerm_application_gateway]
attributes:
  - request_routing_rule
  - http_listener
  - backend_address_pool
  - backend_http_settings
  - redirect_configuration
  - probe
  - ssl_certificate
  - frontend_port
symptom: cosmetic
severity: noise
defectClass: set-churn
summary: >-
  Add or edit one routing rule, listener or backend pool, and the plan shows all blocks of that kind as removed
  and added again. The gateway is updated in place and the untouched blocks are kept, but the one real change
  is hard to find.
rootCause: >-
  These blocks are sets, because Azure returns them in its own order. A set's members are told apart by all of
  their values. When the set changes, the ids and empty fields of the untouched members are planned differently
  from how they are stored, so Terraform cannot pair old with new.
repro:
  steps:
    - Apply the configuration.
    - Add `8081` to `ports`, and plan.
  expected: One new port, listener and rule.
  actual: The existing listener and rule are also shown as removed and added.
  basis: reported
  validatedWith: 4.74.0
workarounds:
  - summary: Check by name that each removed block is added back with the same settings, then apply.
    risk: >-
      The provider's documentation says that nothing is removed unless you took it out. One contributor measured
      no downtime and one user reported a short outage, so choose a quiet hour. A block that is removed and not
      added back is really deleted.
resolution: open
versions:
  - event: seen
    version: 2.13.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/7389
    note: Routing rules only. Most of the other blocks became sets in 3.0.0.
  - event: seen
    version: 3.0.2
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-azurerm/issues/16136
  - event: seen
    version: 5.2.0
    evidence: source
    note: The blocks are still sets, and the documentation still warns of this plan.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/16136
  duplicates:
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/22013
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/13878
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/15841
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/7389
    - https://github.com/hashicorp/terraform-provider-azurerm/issues/8299
evidence: source
notes: Checked against the threads, the schema and the resource's documentation.
signatures:
  - because: a gateway block is removed and added again with the same settings
    confidence: high
    distinctive: true
    when:
      change:
        has:
          path:
            - request_routing_rule
            - http_listener
            - backend_address_pool
            - backend_http_settings
            - redirect_configuration
            - probe
            - ssl_certificate
            - frontend_port
          readded: { except: ['**.id', '**.*_id', public_cert_data] }
    matches: [redrawn.txt]
    lookalikes: [added.txt, edited.txt]
  - because: a gateway block is shown as removed, which this fault does to blocks that stay
    confidence: low
    when:
      change:
        has:
          path:
            - request_routing_rule
            - http_listener
            - backend_address_pool
            - backend_http_settings
            - redirect_configuration
            - probe
            - ssl_certificate
            - frontend_port
          action: remove
    matches: [redrawn.txt]
    lookalikes: [added.txt]
