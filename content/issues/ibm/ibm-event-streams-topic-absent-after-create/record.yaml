format: 1
id: ibm-event-streams-topic-absent-after-create
title: A new topic is reported as "present, but now absent"
provider: ibm-cloud/ibm
resourceTypes: [ ibm_event_streams_topic ]
attributes: []
symptom: apply-error
severity: blocks-apply
defectClass: inconsistent-result
summary: >-
  Creating a topic sometimes ends in "Provider produced inconsistent result after apply". The topic exists but is not
  in state, and before 1.37.0 the next apply fails because it already exists.
rootCause: >-
  Straight after the create, the provider lists all topics and takes a missing name to mean that the topic is gone.
  Most likely the broker that answers has not yet heard of it.
repro:
  steps:
    - Apply the configuration. The failure is intermittent.
  expected: The topic is created and stored.
  actual: An inconsistent result.
  basis: reported
workarounds:
  - summary: "Apply again: the provider adopts a topic that already exists."
    risk: It adopts any topic of that name, including one that someone else owns.
    from: 1.37.0
  - summary: Import the topic.
    risk: Low. Its id is the instance's CRN ending in `:topic:` and the name.
    before: 1.37.0
resolution: open
versions:
  - event: seen
    version: 1.37.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.37.0
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0
    note: The read after the create still has no retry.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/2275
evidence: source
notes: >-
  The thread is closed. Pull request 3223, in 1.37.0, cites it but deals only with the "already exists" error that
  follows. The cause is derived from the source.
signatures:
  - because: the topic vanished between its creation and the read that follows
    confidence: high
    when: { error: { says: "was present, but now absent" } }
    matches: [ absent.txt ]
    lookalikes: [ bad-count.txt ]
  - because: the topic already exists, perhaps left by a failed run
    confidence: low
    when: { error: { says: Topic with this name already exists } }
    matches: [ exists.txt ]
    lookalikes: [ bad-count.txt ]
