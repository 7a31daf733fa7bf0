id: empty-versus-null
title: Empty and null are told apart
severity: noise
looks: An argument moves between null and `[]`, `{}`, `""`, `0` or `false`, with no edit behind it.
example: |
  # acme_group.admins will be updated in-place
    ~ resource "acme_group" "admins" {
        + members = []
      }
cause: >-
  The service leaves out empty values, or the provider writes zero values for absent ones. Terraform treats empty and
  null as different.
workarounds:
  - summary: Use the form on the left of the arrow. Write the empty value, or leave the argument out.
    risk: Low for collections. For some arguments zero or false means something other than "not set".
    snippet: null
providerFix: When reading, keep whichever of null and empty the configuration used.
