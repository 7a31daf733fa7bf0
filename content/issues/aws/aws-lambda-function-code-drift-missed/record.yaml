format: 1
id: aws-lambda-function-code-drift-missed
title: Lambda code that differs from the configuration is not detected
provider: hashicorp/aws
resourceTypes: [aws_lambda_function]
attributes: [source_code_hash, code_sha256]
symptom: undetected-drift
severity: silently-wrong
defectClass: drift-missed
summary: >-
  The plan says "No changes" although the function runs other code than your package. It happens when someone deploys
  outside Terraform. Before 6.17.0, it also happens when a code update fails after the new hash has been saved.
rootCause: >-
  The provider used to overwrite `source_code_hash` with the hash that Lambda reports. That caused endless diffs for
  people who compute it differently, so 5.51.0 made it a trigger that is compared only with its own last value.
  Lambda's hash went to `code_sha256`, which could not be configured until 6.27.0.
repro:
  steps:
    - Put a `report.zip` beside the configuration, and apply it.
    - Edit and deploy the function's code in the console.
    - Plan.
  expected: An update that restores the package.
  actual: No changes.
  basis: derived
  validatedWith: 6.46.0
workarounds:
  - summary: Set `code_sha256` in place of `source_code_hash`. It is compared with what Lambda reports.
    risk: >-
      The next apply overwrites any fix made in the console. The value must be the base64 SHA-256 of the very zip,
      or every plan shows an update.
    from: 6.27.0
    snippet: |
      code_sha256 = filebase64sha256("<your package>")
  - summary: Add a check that warns when the deployed hash is not your package's. `NAME` is your function's resource.
    risk: It needs Terraform 1.5 and only warns. You still have to deploy the package again.
    snippet: |
      check "deployed_code" {
        assert {
          condition     = aws_lambda_function.NAME.code_sha256 == filebase64sha256("<your package>")
          error_message = "The deployed code is not the package."
        }
      }
resolution: open
versions:
  - event: introduced
    version: 5.51.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-aws/pull/37669
    note: The first release whose schema has `code_sha256`.
  - event: seen
    version: 5.99.1
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/42826
  - event: seen
    version: 6.58.0
    evidence: source
    note: "`source_code_hash` is still not read from Lambda."
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/42826
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/41092
evidence: source
notes: >-
  Source from before the change sets `source_code_hash` from Lambda's answer, and that of 6.58.0 does not. The
  failed-update case is known from the report and from pull request 42829, which mends that case alone. A plan cannot
  show this bug, so a match is a hint. The release notes from 6.59.0 to 6.74.0 name no fix.
signatures:
  - because: nothing is planned for a function, and a plan does not compare its deployed code
    when:
      all: [{ resource: {} }, { noChanges: true }]
    confidence: low
    matches: [no-changes.txt]
    lookalikes: [new-code.txt]
  - because: the function relies on `source_code_hash`, or its deployed hash has drifted
    when:
      any:
        - config: { has: { path: source_code_hash } }
        - drift: { has: { path: code_sha256 } }
    confidence: low
    matches: [configured.txt]
    lookalikes: [new-code.txt]
