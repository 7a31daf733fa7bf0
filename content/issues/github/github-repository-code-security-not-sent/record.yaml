format: 1
id: github-repository-code-security-not-sent
title: Three security_and_analysis settings are never sent to GitHub, and are added on every plan
provider: integrations/github
resourceTypes: [github_repository]
attributes:
  [
    security_and_analysis.code_security,
    security_and_analysis.secret_scanning_ai_detection,
    security_and_analysis.secret_scanning_non_provider_patterns
  ]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  Every plan adds the `code_security`, `secret_scanning_ai_detection` or `secret_scanning_non_provider_patterns` block
  again. The apply succeeds, but the feature is not turned on or off.
rootCause: >-
  The three blocks are in the schema, but the code that builds the request and the code that reads the answer both
  leave them out.
repro:
  steps:
    - Apply the configuration, then plan.
  expected: Code Security is on, and the plan is empty.
  actual: The setting is as it was, and the block is added again.
  basis: derived
workarounds:
  - summary: >-
      Remove those blocks, and set the features in the repository's settings or with a security configuration of the
      organization.
    risk: Terraform does not notice if someone changes them, which is already so.
resolution: open
versions:
  - event: introduced
    version: 6.9.0
    evidence: source
    note: The blocks are added.
  - event: seen
    version: 6.13.0
    evidence: source
upstream:
  issue: https://github.com/integrations/terraform-provider-github/issues/3501
evidence: source
notes: >-
  The request and the read were checked in 6.13.0, and no release from 6.9.0 mentions `code_security` outside the
  schema. The report names only that block; the other two were found in source.
signatures:
  - because: the plan adds a security block that the provider never sends
    confidence: high
    when:
      change:
        action: update
        has:
          {
            path:
              [
                security_and_analysis.code_security.status,
                security_and_analysis.secret_scanning_ai_detection.status,
                security_and_analysis.secret_scanning_non_provider_patterns.status
              ],
            action: add
          }
    matches: [added.txt]
    lookalikes: [scanning.txt]
