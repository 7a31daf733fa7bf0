format: 1
id: aws-iam-openid-connect-provider-client-order-replaced
title: OIDC provider is replaced when its client ids are in another order
provider: hashicorp/aws
resourceTypes: [aws_iam_openid_connect_provider]
attributes: [client_id_list]
symptom: spurious-replacement
severity: destroys-data
defectClass: reordered
summary: >-
  With several client ids, the plan replaces the identity provider if IAM lists them in another order than the configuration.
  Roles that trust it cannot be assumed while it is gone.
rootCause: >-
  The order means nothing to IAM, but the argument was a list that forces replacement. The fix makes it a set.
repro:
  steps:
  - Apply the configuration.
  - Swap the two client ids, and plan.
  expected: No changes.
  actual: The provider must be replaced.
  basis: derived
  validatedWith: 4.67.0
workarounds:
- summary: Write the ids in the order that the plan shows as the old value.
  risk: IAM does not promise to keep that order.
resolution: fixed
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: fixed
  version: 4.67.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/31253
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/31253
  pullRequest: 31253
  commit: 7e4ffbee304146ede152f8850e18593f709d50dc
evidence: source
notes: >-
  The schema was checked in 4.0.0 and the fix. The steps swap the ids by hand, since IAM cannot be made to reorder them.
signatures:
- because: the same client ids in another order force replacement
  when:
    change:
      has: { path: client_id_list, differs: order, forces: true }
  confidence: high
  distinctive: true
  matches: [replaced.txt]
  lookalikes: [new-client.txt]
