id: inconsistent-plan
title: The plan changes during the apply
severity: blocks-apply
looks: An apply stops partway with "Provider produced inconsistent final plan".
example: |
  Error: Provider produced inconsistent final plan

  When expanding the plan for acme_route.main to include new values learned so far during apply, provider
  "acme/acme" produced an invalid new value for .target: was known, but now unknown.
cause: >-
  A value that the plan showed as known turned out different once earlier resources were applied. The fault may lie with
  the resource that supplies the value, even in another provider, and not with the one that is named.
workarounds:
  - summary: Plan again and read the result. If the error returns, apply the supplying resource first with `-target`.
    risk: The failed run has already made some of its changes, and the new plan may hold a replacement that the first did not.
    snippet: null
providerFix: Plan the value as unknown whenever it depends on something that is not known yet.
telltales:
  - Provider produced inconsistent final plan
  - to include new values learned so far during apply
  - produced an invalid new value for
  - diffs didn't match during apply
