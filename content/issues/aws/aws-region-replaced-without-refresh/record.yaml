format: 1
id: aws-region-replaced-without-refresh
title: The new region argument forces replacement on the first 6.x plan without refresh
provider: hashicorp/aws
resourceTypes: ["aws_*"]
attributes: [region]
symptom: upgrade-regression
severity: destroys-data
defectClass: new-default
summary: >-
  After moving from 5.x to a release from 6.0.0 to 6.4.0, a plan with `-refresh=false` replaces a resource that only
  needed an update, and marks `+ region` as the cause. It affects resources built on the Plugin Framework, such as
  `aws_vpc_security_group_ingress_rule`.
rootCause: >-
  6.0.0 gave almost every resource a `region` argument that forces replacement. A refresh fills it in for old state.
  Without one it is still null, and the provider took null to your own region for a move between regions.
repro:
  steps:
    - Apply the configuration with 5.100.0.
    - Upgrade to 6.4.0 and change the description.
    - Run `terraform plan -refresh=false`.
  expected: The rule is updated in place.
  actual: The rule must be replaced, because of `region`.
  basis: run
  validatedWith: 6.46.0
workarounds:
  - summary: Run `terraform apply -refresh-only` once after the upgrade, or plan with refresh on.
    risk: >-
      It changes nothing in AWS, but it saves state in the 6.x form and accepts any drift that it finds. Keep a copy
      of the state if you may go back to 5.x.
resolution: fixed
versions:
  - event: introduced
    version: 6.0.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/releases/tag/v6.0.0
    note: The release that added `region`.
  - event: fixed
    version: 6.5.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-aws/pull/43516
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/43516
  pullRequest: 43516
evidence: changelog
notes: >-
  There is a pull request but no issue.
signatures:
  - because: "`region` is set for the first time and forces replacement"
    when:
      change:
        has: { path: region, before: null, after: { is: set }, forces: true }
    confidence: high
    matches: [replaced.txt]
    lookalikes: [moved-region.txt]
