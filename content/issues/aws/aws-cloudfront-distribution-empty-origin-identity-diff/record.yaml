format: 1
id: aws-cloudfront-distribution-empty-origin-identity-diff
title: CloudFront origin is removed and added again on every plan when its access identity is empty
provider: hashicorp/aws
resourceTypes: [aws_cloudfront_distribution]
attributes: [origin, origin.s3_origin_config]
symptom: perpetual-diff
severity: noise
defectClass: empty-versus-null
summary: >-
  An S3 origin with `origin_access_identity = ""` is shown as removed and added again on every plan, the new
  copy with an empty `s3_origin_config`. It is common after a move to origin access control. Each apply
  redeploys the distribution.
rootCause: >-
  The provider stores `s3_origin_config` only when CloudFront reports an identity that is not empty. The
  configured block never reaches state, and since origins are a set, the whole origin differs.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: The `origin` block is removed and added again.
  basis: run
  validatedWith: 6.46.0
workarounds:
  - summary: Leave out `s3_origin_config` when there is no identity. In a module, make it a `dynamic` block.
    risk: >-
      None if the identity is empty. Removing a block with a real identity cuts CloudFront off from a private
      bucket.
resolution: open
versions:
  - event: seen
    version: 2.32.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/10526
  - event: seen
    version: 6.58.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/10526
evidence: source
notes: >-
  The read was checked in 6.58.0. Untouched origins that are printed twice when you add another one are a
  different matter (issue 38092). The release notes from 6.59.0 to 6.74.0 name no fix.
signatures:
  - because: an origin is removed and added again, the same but for an empty `s3_origin_config`
    when:
      change:
        has:
          all:
            - { path: origin, readded: { except: [response_completion_timeout] } }
            - { path: origin.s3_origin_config, action: add }
            - none: [{ path: origin.s3_origin_config, action: remove }]
    confidence: high
    matches: [churn.txt, planned-again.txt]
    lookalikes: [new-domain.txt]
