format: 1
id: aws-cognito-user-pool-schema-diff
title: >-
  User pool schema is removed and added again, and apply fails with "cannot modify or remove schema items"
provider: hashicorp/aws
resourceTypes: [aws_cognito_user_pool]
attributes: [schema, schema.string_attribute_constraints]
symptom: perpetual-diff
severity: blocks-apply
defectClass: set-churn
summary: >-
  With no edit to them, `schema` blocks of string attributes are shown as removed and added again. Cognito cannot
  change an attribute, so the apply fails, and goes on failing. A real edit or removal of an attribute gives the
  same error, and is not a bug.
rootCause: >-
  Cognito returns length constraints for a string attribute whether or not you gave any. They are part of the
  block's identity in the set, so the stored block and the configured one differ, and the provider refuses any
  update in which a stored block has gone. 5.9.0 handles blocks that leave the constraints out, but only when name
  and flags match Cognito's answer exactly.
repro:
  steps:
    - Apply the configuration.
    - Apply again.
  expected: No changes.
  actual: The `schema` block is removed and added again, and the apply fails.
  basis: run
  validatedWith: 6.46.0
workarounds:
  - summary: >-
      Copy the block that the plan removes into your configuration, with its `string_attribute_constraints` and
      without a `custom:` prefix in the name.
    risk: Low. Do not get past the error with `-replace`, because a new pool has none of your users.
  - summary: Ignore changes to `schema`, if the two blocks already look the same.
    risk: Attributes that you add later are silently not created until you remove the rule.
    snippet: |
      lifecycle {
        ignore_changes = [schema]
      }
resolution: open
versions:
  - event: seen
    version: 3.63.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/21654
  - event: seen
    version: 5.54.1
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/38224
  - event: seen
    version: 5.55.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/38096
  - event: seen
    version: 5.59.0
    evidence: thread
    url: https://github.com/opentofu/opentofu/issues/1840
  - event: seen
    version: 6.46.0
    evidence: report
    note: Reproduced with Terraform 1.15.5 against moto 5.1.22.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/21654
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/38224
    - https://github.com/hashicorp/terraform-provider-aws/issues/38096
evidence: source
notes: >-
  The first thread was closed by pull request 32445 in 5.9.0, but the error was reproduced on that release and later
  ones. In 6.58.0 the constraints are still in the block's hash and the error is still raised. The causes of the
  later reports were not each traced. The run shows the diff that an empty `string_attribute_constraints` gives where
  the service returns none, as moto does; Cognito's own answer may differ. The release notes from 6.59.0 to 6.74.0
  name no fix.
signatures:
  - because: the provider refuses to change the pool's schema
    when:
      error: { says: cannot modify or remove schema items }
    confidence: high
    distinctive: true
    matches: [refused.txt]
    lookalikes: [attribute-added.txt]
  - because: >-
      a schema attribute is removed and added again, unchanged or without the constraints that Cognito reported
    when:
      change:
        has:
          any:
            - all: [{ path: schema, readded: { except: [] } }, { path: schema.attribute_data_type }]
            - all:
                - { path: schema, readded: { except: [string_attribute_constraints] } }
                - none: [{ path: "schema.string_attribute_constraints.*", action: add }]
    confidence: high
    distinctive: true
    matches: [churn.txt]
    lookalikes: [attribute-added.txt]
  - because: a schema attribute is removed, which Cognito does not allow
    when:
      change:
        has: { path: schema, action: remove }
    confidence: low
    matches: [churn.txt]
    lookalikes: [attribute-added.txt]
