format: 1
id: aws-lambda-layer-version-hash-replaced
title: Lambda layer gets a new version on every apply when source_code_hash is not the zip's hash
provider: hashicorp/aws
resourceTypes: [aws_lambda_layer_version]
attributes: [source_code_hash]
symptom: spurious-replacement
severity: destroys-data
defectClass: normalised-value
summary: >-
  If `source_code_hash` is anything but the Base64 SHA-256 of the uploaded zip, such as the hash of a lock file, every
  plan replaces the layer. Each apply deletes the previous version unless `skip_destroy` is set, and updates the functions
  that use it.
rootCause: >-
  On every read the provider overwrote the argument with the hash that Lambda computed. The argument forces replacement,
  so any other value was a change. The fix stores Lambda's hash in `code_sha256`.
repro:
  steps:
  - Apply the configuration.
  - Plan again.
  expected: No changes.
  actual: The layer version must be replaced.
  basis: run
workarounds:
- summary: Set the argument to the Base64 SHA-256 of the very file that is uploaded.
  risk: If your build does not give the same zip each time, each build still makes a new version.
  snippet: |
    source_code_hash = filebase64sha256("<your zip>")
resolution: fixed
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: fixed
  version: 5.51.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/37646
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/17989
  duplicates:
  - https://github.com/hashicorp/terraform-provider-aws/issues/25647
  pullRequest: 37646
evidence: source
notes: >-
  The read and the schema were checked in 4.0.0 and 5.45.0. 5.13.0 alone did not force replacement, and failed on update.
  A real change of code looks the same unless the new value is not a Base64 SHA-256.
signatures:
- because: '`source_code_hash` forces replacement, and the new value is not a Base64 hash'
  when:
    change:
      has:
        all:
        - { path: source_code_hash, before: { like: '*=' }, after: { not: { like: '*=' } }, forces: true }
        - none:
          - { path: source_code_hash, after: { is: unknown } }
  confidence: high
  matches: [replaced.txt]
  lookalikes: [new-code.txt]
- because: '`source_code_hash` forces replacement'
  when:
    change:
      has: { path: source_code_hash, forces: true }
  confidence: low
  matches: [replaced.txt]
  lookalikes: [new-runtime.txt]
