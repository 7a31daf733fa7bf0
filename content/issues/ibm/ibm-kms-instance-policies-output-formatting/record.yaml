format: 1
id: ibm-kms-instance-policies-output-formatting
title: An output of Key Protect instance policies prints tolist([]) and null /* object */
provider: ibm-cloud/ibm
resourceTypes: [ibm_kms_instance_policies]
attributes: [dual_auth_delete, rotation, metrics, key_create_import_access, timeouts]
symptom: cosmetic
severity: noise
defectClass: null
summary: >-
  An output that holds the whole resource shows `tolist([])`, `tolist([{ ... }])` and `null /* object */`. It looks
  like unevaluated code, but the values are right and nothing is broken.
rootCause: >-
  This is how Terraform prints typed values. Each policy block is a list of at most one object, so an absent policy is
  `tolist([])`, and the unset `timeouts` block is `null /* object */`. The provider has no say in it, and no release
  changes it.
repro:
  steps:
    - Apply the configuration, which outputs the whole resource.
  expected: Plain lists and nulls.
  actual: '`"rotation" = tolist([])` and `"timeouts" = null /* object */`, among the other fields.'
  basis: reported
workarounds:
  - summary: Output only the fields that you need, and unwrap each list with `one`.
    risk: The output's shape changes, so update whatever reads it.
    snippet: |
      output "policies" {
        value = {
          metrics_enabled = one(ibm_kms_instance_policies.keys.metrics[*].enabled)
          rotation_months = one(ibm_kms_instance_policies.keys.rotation[*].interval_month)
        }
      }
  - summary: Drop the empty policies in a local value, and flatten the rest.
    risk: A key is then missing where it was empty, so readers need `try` or `lookup`.
    snippet: |
      locals {
        policies = {
          for name in ["dual_auth_delete", "key_create_import_access", "metrics", "rotation"] :
          name => ibm_kms_instance_policies.keys[name][0] if length(ibm_kms_instance_policies.keys[name]) > 0
        }
      }
  - summary: Have scripts read the output as JSON, which has no such markers.
    risk: JSON output prints sensitive values in the clear.
    snippet: |
      terraform output -json policies
resolution: not-a-bug
versions: []
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/5163
evidence: thread
notes: >-
  The same thread led to the fix of a real fault, policies that show as changes although they were never configured.
  That has its own record.
signatures:
  - because: an output holds the policy lists of this resource, which Terraform prints with their types
    confidence: high
    distinctive: true
    when:
      output:
        all: [{ path: "**.key_create_import_access" }, { path: "**.dual_auth_delete" }]
    matches: [whole-resource.txt]
    lookalikes: [other-output.txt]
