format: 1
id: aws-opensearch-domain-first-kms-key-replaced
title: Turning on encryption at rest with a chosen key replaces a search domain
provider: hashicorp/aws
resourceTypes: [aws_opensearch_domain, aws_elasticsearch_domain]
attributes: [encrypt_at_rest.kms_key_id]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  You turn on `encrypt_at_rest` for an unencrypted domain and name a `kms_key_id`. The plan destroys the domain and
  its indexes. AWS can encrypt a running domain from Elasticsearch 6.7 on, and the provider does so in place if you
  name no key.
rootCause: >-
  `kms_key_id` forces replacement on any change. That is right for going from one key to another, but it also catches
  the first key.
repro:
  steps:
  - Apply the configuration.
  - Set `enabled = true` and a `kms_key_id`, and plan.
  expected: The domain is encrypted in place.
  actual: The domain must be replaced.
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: >-
    Turn on encryption with your key in the console or with `aws opensearch update-domain-config`, then put the same
    settings in the configuration.
  risk: >-
    Apply nothing until the change has finished and the configuration matches it, because such a plan replaces the
    domain. Write the key as its ARN or id, because an alias never matches. Encryption cannot be turned off again.
- summary: Leave out `kms_key_id`, so that AWS uses its own key.
  risk: >-
    The key cannot be changed later without a new domain. A domain below Elasticsearch 6.7 is still replaced, and so
    is an `aws_elasticsearch_domain` that runs OpenSearch.
  from: 4.11.0
resolution: open
versions:
- event: seen
  version: 4.11.0
  evidence: source
- event: seen
  version: 5.1.0
  evidence: thread
  url: https://github.com/hashicorp/terraform-provider-aws/issues/31748
- event: seen
  version: 6.35.1
  evidence: source
  note: Read in the code as it was while 6.36.0 was being prepared. That is for `aws_elasticsearch_domain`.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/31748
evidence: source
notes: >-
  Both schemas were read in 4.11.0 and 5.45.0. Before 4.11.0, turning on encryption replaced the domain with or without
  a key. The thread was closed as stale.
signatures:
- because: encryption at rest is turned on, and only its first key forces replacement
  when:
    change:
      has:
        all:
        - { path: encrypt_at_rest.kms_key_id, before: { is: empty }, forces: true }
        - { path: encrypt_at_rest.enabled, before: false, after: true, forces: false }
  confidence: high
  matches: [replaced.txt]
  lookalikes: [other-key.txt]
