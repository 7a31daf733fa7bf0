format: 1
id: datadog-synthetics-global-variable-dynamic-block
title: A global variable with a dynamic block fails with a Value Conversion Error
provider: datadog/datadog
resourceTypes: [datadog_synthetics_global_variable]
attributes: [parse_test_options, options]
symptom: upgrade-regression
severity: blocks-apply
defectClass: null
summary: >-
  Validation and planning fail if `parse_test_options` or `options` is a `dynamic` block whose `for_each` comes from a
  variable. The same configuration worked before 3.58.0.
rootCause: >-
  The resource was rewritten on the plugin framework, with plain Go slices for those blocks. A dynamic block is
  unknown while Terraform validates, and a slice cannot hold an unknown value.
repro:
  steps:
    - Run `terraform validate` with provider 3.74.0.
  expected: The configuration is valid.
  actual: A Value Conversion Error for `parse_test_options`.
  basis: derived
workarounds:
  - summary: >-
      Write the block out without `dynamic`. If only some variables need it, use two resources, one with the block and
      one without.
    risk: >-
      Moving a variable to another resource deletes and recreates it, with a new id, unless you add a `moved` block.
resolution: fixed
versions:
  - event: introduced
    version: 3.58.0
    evidence: source
  - event: fixed
    version: 3.75.0
    evidence: source
    url: https://github.com/DataDog/terraform-provider-datadog/pull/3251
upstream:
  issue: https://github.com/DataDog/terraform-provider-datadog/issues/3131
  pullRequest: 3251
  commit: 8cd97640b07f7e3c2e63728e4e3280b597ef44d8
evidence: source
notes: >-
  The model was compared on every release from 3.55.0. The report is about `parse_test_options`; `options` had the
  same type and got the same fix.
signatures:
  - because: an unknown block cannot be stored in the global variable's model
    confidence: high
    distinctive: true
    when:
      any:
        - error:
            says: [Received unknown value, fwprovider.syntheticsGlobalVariableParseTestOptionsModel]
        - error:
            says: [Received unknown value, fwprovider.syntheticsGlobalVariableOptionsModel]
    matches: [failed.txt]
    lookalikes: [other-resource.txt]
