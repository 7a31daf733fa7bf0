format: 1
id: aws-elasticsearch-domain-access-control-replaced
title: Turning on fine-grained access control replaces an Elasticsearch domain
provider: hashicorp/aws
resourceTypes: [aws_elasticsearch_domain]
attributes: [advanced_security_options.enabled]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  Setting `advanced_security_options.enabled` to `true` on an existing domain destroys it and its indexes. AWS can
  turn on fine-grained access control for a running domain.
rootCause: >-
  The argument forces replacement in both directions, although only turning it off needs a new domain. `aws_opensearch_domain`
  was corrected in 4.29.0, and this type was not.
repro:
  steps:
  - Apply the configuration.
  - Set `advanced_security_options.enabled` to `true`, with a master user, and plan.
  expected: The domain is changed in place.
  actual: The domain must be replaced.
  basis: derived
  validatedWith: 5.45.0
workarounds:
- summary: Turn it on in the console, then put the same settings in the configuration.
  risk: >-
    Apply nothing until the change has finished and the configuration matches it, because such a plan replaces the
    domain. It cannot be turned off again, and clients with no role mapped lose access.
resolution: open
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: seen
  version: 4.14.0
  evidence: thread
  url: https://github.com/hashicorp/terraform-provider-aws/issues/24843
- event: seen
  version: 6.35.1
  evidence: source
  note: Read in the code as it was while 6.36.0 was being prepared.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/24843
evidence: source
notes: >-
  The schema was read in 4.0.0, 5.45.0 and later code, and the change to the other type in 4.28.0 and 4.29.0. That
  AWS makes the change in place comes from the thread.
signatures:
- because: turning on `advanced_security_options` forces replacement
  when:
    change:
      has: { path: advanced_security_options.enabled, before: false, after: true, forces: true }
  confidence: high
  matches: [replaced.txt]
  lookalikes: [turned-off.txt]
