format: 1
id: aws-route53-zone-name-case-replaced
title: Hosted zone is replaced when its name has capital letters
provider: hashicorp/aws
resourceTypes: [aws_route53_zone]
attributes: [name]
symptom: spurious-replacement
severity: destroys-data
defectClass: normalised-value
summary: >-
  If `name` has a capital letter, the plan replaces the zone although it is the same domain. A new zone has
  new name servers, so the delegation breaks, and `force_destroy` deletes the records.
rootCause: >-
  Route 53 stores names in lower case. The provider only trimmed the final dot before comparing, and the
  argument forces replacement.
repro:
  steps:
    - Apply the configuration.
    - Write the name as `Example.com`, and plan.
  expected: No changes.
  actual: The zone must be replaced.
  basis: run
workarounds:
  - summary: Write the name in lower case.
    risk: None. DNS ignores case.
    snippet: |
      name = lower("<your domain>")
resolution: fixed
versions:
  - event: seen
    version: 4.0.0
    evidence: source
  - event: fixed
    version: 5.43.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-aws/pull/36563
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/36563
  pullRequest: 36563
  commit: d7093afae0a0099af9f06e62ad1eef62913abec4
evidence: source
notes: >-
  The schema was checked in 4.0.0 and the fix. A zone that is created with capitals shows the same plan from
  then on.
signatures:
  - because: '`name` differs only in case and forces replacement'
    when:
      change:
        has: { path: name, differs: case, forces: true }
    confidence: high
    matches: [replaced.txt]
    lookalikes: [new-domain.txt]
