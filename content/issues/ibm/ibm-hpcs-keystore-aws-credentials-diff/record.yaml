format: 1
id: ibm-hpcs-keystore-aws-credentials-diff
title: AWS keystore shows its access key and secret as changed on every plan
provider: ibm-cloud/ibm
resourceTypes: [ ibm_hpcs_keystore ]
attributes: [ aws_access_key_id, aws_secret_access_key ]
symptom: perpetual-diff
severity: noise
defectClass: never-read-back
summary: >-
  A keystore of type `aws_kms` plans an update of both AWS credentials every time, although neither changed. Because
  they are sensitive, a real rotation looks the same.
rootCause: >-
  Each refresh overwrites both arguments with what the service returns. The service presumably masks or omits them;
  its reply was not seen.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: An update of `aws_access_key_id` and `aws_secret_access_key`.
  basis: reported
workarounds:
  - summary: Ignore both arguments, and lift the rule for the one apply in which you rotate them.
    risk: >-
      If you forget to lift it, the keystore keeps the old credentials and fails once AWS revokes them. Any other edit
      to the keystore sends the credentials that are in state, unless they are empty. They may be masked text, so lift
      the rule for that apply too.
    snippet: |
      lifecycle {
        ignore_changes = [aws_access_key_id, aws_secret_access_key]
      }
resolution: open
versions:
  - event: seen
    version: 1.49.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4327
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v2.5.0
    note: Both arguments are still overwritten on refresh.
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4327
evidence: source
notes: >-
  The report and the 2.5.0 source were read. Whether the service still answers in the same way was not checked.
signatures:
  - because: an existing keystore has lost its AWS credentials from state
    confidence: high
    when:
      change:
        action: update
        has: { path: [ aws_access_key_id, aws_secret_access_key ], action: add }
    matches: [ added.txt ]
    lookalikes: [ described.txt ]
  - because: the AWS credentials change, which a real rotation also shows
    confidence: low
    when:
      change: { action: update, has: { path: [ aws_access_key_id, aws_secret_access_key ] } }
    matches: [ changed.txt ]
    lookalikes: [ described.txt ]
