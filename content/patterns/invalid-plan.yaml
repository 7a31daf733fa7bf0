id: invalid-plan
title: The provider plans a value that it may not
severity: blocks-apply
looks: The plan stops with "Provider produced invalid plan" and names an attribute.
example: |
  Error: Provider produced invalid plan

  Provider "acme/acme" planned an invalid value for acme_queue.orders.retention: planned value
  cty.NumberIntVal(7) for a non-computed attribute.
cause: The provider planned a value for an argument that is not computed, or one that differs from what you configured.
workarounds:
  - summary: Set the named argument to the value that the provider planned.
    risk: Low, as nothing has been changed yet. Read the next plan for what the value does.
    snippet: null
  - summary: Pin the last provider release that planned without the error.
    risk: An older release may refuse state that a newer one has written.
    snippet: null
providerFix: Mark the attribute Computed, or correct the plan modifier so that it leaves configured values alone.
telltales:
  - Provider produced invalid plan
  - planned an invalid value for
  - planned value * for a non-computed attribute
  - planned value * does not match config value
