format: 1
id: aws-launch-template-empty-kms-key-rejected
title: Launch template with an empty kms_key_id is rejected from 6.16.0
provider: hashicorp/aws
resourceTypes: [aws_launch_template]
attributes: [block_device_mappings.ebs.kms_key_id]
symptom: upgrade-regression
severity: blocks-apply
defectClass: empty-versus-null
summary: >-
  After an upgrade, a volume with `kms_key_id = ""` fails validation. Modules often pass the empty string to mean the
  default key.
rootCause: >-
  6.16.0 changed the check so that it accepts key ids and aliases as well as ARNs. The old check let an empty string through,
  and the new one did not.
repro:
  steps:
  - Plan the configuration.
  expected: The template is planned.
  actual: Validation fails.
  basis: run
workarounds:
- summary: Pass null in place of the empty string. `var.NAME` stands for the value that you pass now.
  risk: None. Both mean the default key.
  snippet: |
    kms_key_id = var.NAME == "" ? null : var.NAME
resolution: fixed
versions:
- event: introduced
  version: 6.16.0
  evidence: changelog
- event: fixed
  version: 6.20.0
  evidence: changelog
  url: https://github.com/hashicorp/terraform-provider-aws/pull/44708
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/44708
  pullRequest: 44708
evidence: changelog
notes: >-
  The release notes name both releases. In the source of 5.45.0 the argument has the check for ARNs, which lets an empty
  string through, and the check for key ids has the words of this error. The change in 6.16.0 itself was not read.
signatures:
- because: a volume's empty `kms_key_id` is rejected as too short
  when:
    error:
      says: block_device_mappings.*.kms_key_id* cannot be shorter than 1 character
  confidence: high
  distinctive: true
  matches: [rejected.txt]
  lookalikes: [not-an-arn.txt]
