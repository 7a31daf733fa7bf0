format: 1
id: ibm-event-streams-topic-brokers-reordered
title: A topic's broker list changes order from one run to the next
provider: ibm-cloud/ibm
resourceTypes: [ ibm_event_streams_topic ]
attributes: [ kafka_brokers_sasl ]
symptom: cosmetic
severity: noise
defectClass: reordered
summary: >-
  `kafka_brokers_sasl` is reported as changed outside Terraform with the same brokers in another order. Outputs and
  resources built from the list change with it.
rootCause: The service returns the brokers in no fixed order, and the provider stored them unsorted.
repro:
  steps:
    - Apply the configuration.
    - Run `terraform plan -refresh-only` a few times.
  expected: No changes.
  actual: The list is reordered.
  basis: derived
workarounds:
  - summary: Sort the list wherever you use it.
    risk: One last change in whatever consumes it. The order means nothing to Kafka clients.
    snippet: |
      value = sort(ibm_event_streams_topic.orders.kafka_brokers_sasl)
resolution: fixed
versions:
  - event: seen
    version: 1.69.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.69.0
  - event: fixed
    version: 1.69.1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5620
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3199
  pullRequest: 5620
  commit: 4fc87756ebf16e5dba9e0b1295667fd167eff5ce
evidence: source
notes: The thread was not read; the record rests on the fix.
signatures:
  - because: the computed broker list changes
    confidence: high
    distinctive: true
    when:
      any:
        - { drift: { has: { path: kafka_brokers_sasl } } }
        - change:
            action: update
            has: { path: kafka_brokers_sasl, after: { not: { is: unknown } } }
    matches: [ drift.txt ]
    lookalikes: [ grown.txt ]
