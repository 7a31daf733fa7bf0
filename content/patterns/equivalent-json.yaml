id: equivalent-json
title: Equivalent JSON is compared as text
severity: noise
looks: >-
  A JSON document is marked `# whitespace changes`, or differs only in the order of keys or members, or in a list of one
  against its single value.
example: |
  # acme_policy.readers will be updated in-place
    ~ resource "acme_policy" "readers" {
        ~ document = jsonencode( # whitespace changes
              {
                  effect = "allow"
              }
          )
      }
cause: The service returns the document in its own layout, and the provider compares the strings instead of parsing them.
workarounds:
  - summary: Build the document with `jsonencode`, in the shape that the plan shows as the old value.
    risk: >-
      Where the bytes matter, as in user data, signed text and secrets, a new layout is a real change. The order of a
      list can matter too.
    snippet: |
      document = jsonencode(jsondecode(file("${path.module}/policy.json")))
providerFix: Parse both documents and compare the results, allowing for the forms that the service treats as equal.
