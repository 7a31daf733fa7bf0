format: 1
id: datadog-integration-aws-account-namespace-order
title: The AWS integration's namespace filters come back in another order, and the apply fails
provider: datadog/datadog
resourceTypes: [datadog_integration_aws_account]
attributes: [metrics_config.namespace_filters.include_only, metrics_config.namespace_filters.exclude_only]
symptom: apply-error
severity: blocks-apply
defectClass: reordered
summary: >-
  The apply ends with "inconsistent result after apply" for elements of `include_only` or `exclude_only`, or every
  plan reorders them. Datadog has saved the change. If it was a create, the resource is tainted, and the next apply
  replaces the integration.
rootCause: >-
  The filters are lists, and the provider stores them in the order in which Datadog answers. That is not always the
  order that was sent, nor alphabetical.
repro:
  steps:
    - Apply the configuration with several namespaces, then plan.
  expected: The apply succeeds, and the plan is empty.
  actual: If Datadog reorders the list, the apply fails or the plan reorders it.
  basis: derived
workarounds:
  - summary: >-
      Write the namespaces in the order that `terraform state show` gives after a refresh. If the resource is tainted,
      run `terraform untaint` on it first.
    risk: Order has no effect on what is collected. Datadog may change its order again.
resolution: open
versions:
  - event: seen
    version: 3.50.0
    evidence: source
    note: The resource is added.
  - event: seen
    version: 4.12.0
    evidence: thread
  - event: seen
    version: 4.19.0
    evidence: source
upstream:
  issue: https://github.com/DataDog/terraform-provider-datadog/issues/2912
  duplicates:
    - https://github.com/DataDog/terraform-provider-datadog/issues/3887
evidence: source
notes: >-
  The lists and the read were checked in 3.50.0 and 4.19.0. Reports cluster in March 2025 and June 2026, and some were
  closed with no change to these lists, so whether it shows depends on what the service returns at the time.
signatures:
  - because: a namespace in the filter turns into another one during the apply
    confidence: high
    distinctive: true
    when:
      error:
        says:
          [
            inconsistent result after apply,
            ".metrics_config.namespace_filters.*clude_only[*]: was cty.StringVal(*but now cty.StringVal("
          ]
    matches: [failed.txt]
    lookalikes: [other-field.txt]
  - because: the namespace filter only changes order
    confidence: high
    when:
      change:
        action: update
        has:
          {
            path: [metrics_config.namespace_filters.include_only, metrics_config.namespace_filters.exclude_only],
            differs: order
          }
    matches: [reordered.txt]
    lookalikes: [extended.txt]
