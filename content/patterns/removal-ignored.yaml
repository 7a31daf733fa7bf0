id: removal-ignored
title: Removing an argument changes nothing
severity: silently-wrong
looks: You delete an argument or set it to null, and the plan says "No changes". The old value stays in force.
example: |
  acme_subnet.workers: Refreshing state... [id=s-3318]

  No changes. Your infrastructure matches the configuration.
cause: >-
  The argument is optional and computed. In the older SDK, leaving such an argument out means "keep what is there", not
  "go back to the default".
workarounds:
  - summary: Set the argument to the default that you want, instead of removing it.
    risk: Read the plan. If the argument cannot change in place, this replaces the resource.
    snippet: null
  - summary: If there is no value that means "none", replace the resource with `-replace`.
    risk: It destroys the resource and whatever it holds.
    snippet: null
providerFix: Check the raw configuration for null when planning, or move the resource to the plugin framework.
