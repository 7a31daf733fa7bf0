format: 1
id: random-password-over-72-bytes-hash-error
title: A password longer than 72 bytes fails with "Hash Generation Error"
provider: hashicorp/random
resourceTypes: [random_password]
attributes: [length, bcrypt_hash]
symptom: apply-error
severity: blocks-apply
defectClass: null
summary: >-
  On 3.5.0, creating or importing a password of more than 72 bytes fails with "password length exceeds 72
  bytes". It fails whether or not anything uses `bcrypt_hash`.
rootCause: >-
  The provider hashes every password with bcrypt, which uses only the first 72 bytes. 3.5.0 took a newer
  library that refuses longer input instead of ignoring the rest. The fix cuts the input to 72 bytes before
  hashing.
repro:
  steps:
    - Apply the configuration.
  expected: The password is created.
  actual: The apply fails with "Hash Generation Error".
  basis: run
workarounds:
  - summary: Stay on 3.4.3.
    risk: Low. Both releases save state in the same form.
    from: 3.5.0
  - summary: For a new password, set `length` to 72 or less.
    risk: Changing the length of an existing password replaces it.
    destructive: true
resolution: fixed
versions:
  - event: introduced
    version: 3.5.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-random/releases/tag/v3.5.0
  - event: fixed
    version: 3.5.1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-random/pull/397
upstream:
  issue: https://github.com/hashicorp/terraform-provider-random/issues/396
  pullRequest: 397
  commit: f1c7ffa14a0c473fd46f2fece8343ed975593d22
evidence: source
notes: >-
  The releases on both sides were run. That an import fails too is from the source, where it calls the same
  function.
signatures:
  - because: bcrypt refuses the password for its length
    when:
      error: { says: [Hash Generation Error, password length exceeds 72 bytes] }
    confidence: high
    matches: [too-long.txt]
    lookalikes: [zero-length.txt]
