id: inconsistent-result
title: The result contradicts the plan
severity: blocks-apply
looks: An apply ends with "Provider produced inconsistent result after apply", naming a value or the whole object.
example: |
  Error: Provider produced inconsistent result after apply

  When applying changes to acme_group.admins, provider "acme/acme" produced an unexpected new value: .members:
  was cty.SetValEmpty(cty.String), but now null.
cause: >-
  The provider returned something other than it planned: the service rewrote or dropped a value, or did not yet show an
  object that it had just made.
workarounds:
  - summary: Look at the real resource before you retry. If it exists and is right, untaint it, or import it if state lacks it.
    risk: A blind retry can replace a tainted resource, or make a second copy of one that state has lost.
    snippet: null
  - summary: If a value is named, configure it in the form that the message gives after "but now".
    risk: Check that this form means what you intended.
    snippet: null
providerFix: Keep the planned value where the service's answer means the same, and retry the read that follows a creation.
telltales:
  - Provider produced inconsistent result after apply
  - produced an unexpected new value
  - Provider returned invalid result object after apply
  - was present, but now absent
