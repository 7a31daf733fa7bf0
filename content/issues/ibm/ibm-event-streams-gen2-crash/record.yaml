format: 1
id: ibm-event-streams-gen2-crash
title: Provider crashes on topics of an Enterprise Gen2 Event Streams instance
provider: ibm-cloud/ibm
resourceTypes: [ ibm_event_streams_topic, ibm_event_streams_schema ]
attributes: [ kafka_http_url ]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  Creating a topic on an instance with the Enterprise Gen2 plan panics with "interface {} is nil, not string".
rootCause: >-
  The provider asserts that the instance's `kafka_http_url` extension is a string. Gen2 instances publish their
  endpoint elsewhere, so there is no such entry.
repro:
  steps:
    - Apply the configuration against an Enterprise Gen2 instance.
  expected: The topic is created, or an error says that the plan is not supported.
  actual: The provider panics.
  basis: reported
workarounds:
  - summary: Manage the topics with Kafka's own tools.
    risk: They are then outside Terraform, and need importing once the provider supports the plan.
resolution: open
versions:
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6922
evidence: source
notes: >-
  Reported for topics. At 2.5.0 the code for schemas, quotas, mirroring and the global compatibility rule has the same
  assertion.
signatures:
  - because: the provider panicked while reading the instance's endpoints
    confidence: high
    distinctive: true
    when:
      any:
        - { frame: { function: createSaramaAdminClient } }
        - all:
            - { frame: { function: service/eventstreams. } }
            - { error: { says: "is nil, not string" } }
    matches: [ panic.txt ]
    lookalikes: [ bad-count.txt ]
  - because: the provider stopped responding while it worked on Event Streams
    confidence: low
    when:
      all:
        - { resource: {} }
        - any:
            - { error: { says: Plugin did not respond } }
            - { error: { says: Request cancelled } }
            - { error: { says: "rpc error: code = Unavailable" } }
    matches: [ no-response.txt ]
    lookalikes: [ bad-count.txt ]
  - because: the plugin panics during a creation of this type, and the paste ends before the stack trace
    confidence: low
    when:
      all:
        - resource: { did: create }
        - error: { type: "*", says: "panic:" }
        - none: [{ frame: { file: terraform-provider-ibm } }]
    matches: [panic-only.txt]
    lookalikes: [bad-count.txt]
