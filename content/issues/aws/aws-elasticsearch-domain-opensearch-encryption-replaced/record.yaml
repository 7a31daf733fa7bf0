format: 1
id: aws-elasticsearch-domain-opensearch-encryption-replaced
title: Turning on encryption replaces an aws_elasticsearch_domain that runs OpenSearch
provider: hashicorp/aws
resourceTypes: [aws_elasticsearch_domain]
attributes: [encrypt_at_rest.enabled, node_to_node_encryption.enabled]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  With an `elasticsearch_version` such as `OpenSearch_1.3`, turning on `encrypt_at_rest` or `node_to_node_encryption`
  destroys the domain and its indexes. Every OpenSearch version can be encrypted in place.
rootCause: >-
  The provider updates in place only if the version is 6.7 or later. It cannot parse a version that starts with `OpenSearch_`,
  and takes that as too old.
repro:
  steps:
  - Apply the configuration.
  - Set `enabled = true`, and plan.
  expected: The domain is encrypted in place.
  actual: The domain must be replaced.
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: Turn on encryption in the console, then put the same settings in the configuration.
  risk: >-
    Apply nothing until the change has finished and the configuration matches it, because such a plan replaces the
    domain. Encryption cannot be turned off again.
resolution: open
versions:
- event: seen
  version: 4.11.0
  evidence: source
- event: seen
  version: 4.46.0
  evidence: thread
  url: https://github.com/hashicorp/terraform-provider-aws/issues/28321
- event: seen
  version: 6.35.1
  evidence: source
  note: Read in the code as it was while 6.36.0 was being prepared.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/28321
evidence: source
notes: >-
  The version check was read in 4.11.0, 5.45.0 and later code. The thread is closed. A text plan hides the unchanged
  version, and below Elasticsearch 6.7 the same plan is right.
signatures:
- because: turning on encryption forces replacement
  when:
    change:
      has:
        all:
        - { path: [encrypt_at_rest.enabled, node_to_node_encryption.enabled], before: false, after: true, forces: true }
        - none:
          - { path: elasticsearch_version, action: same, value: { not: { like: OpenSearch_* } } }
  confidence: medium
  matches: [replaced.txt]
  lookalikes: [turned-off.txt]
