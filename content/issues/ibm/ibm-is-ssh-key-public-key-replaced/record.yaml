format: 1
id: ibm-is-ssh-key-public-key-replaced
title: A VPC SSH key is replaced on every run over a trailing newline or comment
provider: ibm-cloud/ibm
resourceTypes: [ibm_is_ssh_key]
attributes: [public_key]
symptom: spurious-replacement
severity: destroys-data
defectClass: normalised-value
summary: >-
  When `public_key` ends in a newline, as it does from `file()` or `tls_private_key`, or carries a comment, each apply
  deletes the key and creates it again with a new id. If an instance uses the key, the deletion can fail instead.
rootCause: >-
  The API returns the key without the extra text, and the provider compared the two as plain strings. Any difference
  in `public_key` forces replacement. The fix compares the parsed keys.
repro:
  steps:
    - Apply the configuration with provider 1.39.1.
    - Plan again.
  expected: No changes.
  actual: The key must be replaced, although both sides of `public_key` hold the same key.
  basis: derived
workarounds:
  - summary: Pass only the key's type and body, with no comment or surrounding whitespace.
    risk: Low. It is the same key, and the expression can stay after you upgrade.
    snippet: |
      public_key = join(" ", slice(split(" ", trimspace(var.public_key)), 0, 2))
resolution: fixed
versions:
  - event: seen
    version: 1.0.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.0.0/ibm/resource_ibm_is_ssh_key.go
  - event: seen
    version: 1.39.1
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3639
  - event: fixed
    version: 1.41.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/3701
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/3639
  duplicates:
    - https://github.com/confidential-containers/cloud-api-adaptor/issues/60
  pullRequest: 3701
  commit: cf026a436b86d7a3e5d73a856a47742607114d15
evidence: source
notes: >-
  The second thread is in a project that uses the provider, and shows no provider version. The workaround is derived
  from the fix.
signatures:
  - because: "`public_key` differs only by whitespace or text at its end, and that forces replacement"
    confidence: high
    when:
      change: { has: { path: public_key, differs: [whitespace, suffix], forces: true } }
    matches: [comment.txt]
    lookalikes: [rotated.txt, renamed.txt]
  - because: an SSH key is replaced or cannot be deleted, which is this bug if you did not change the key
    confidence: low
    when:
      any:
        - { change: { action: replace } }
        - { error: { says: Error Deleting SSH Key } }
        - all: [{ resource: { did: delete } }, { resource: { did: create } }]
    matches: [apply-log.txt]
    lookalikes: [renamed.txt]
