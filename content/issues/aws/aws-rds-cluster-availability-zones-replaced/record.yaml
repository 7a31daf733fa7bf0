format: 1
id: aws-rds-cluster-availability-zones-replaced
title: Database cluster is replaced on every plan when fewer than three availability zones are listed
provider: hashicorp/aws
resourceTypes: [aws_rds_cluster, aws_docdb_cluster, aws_neptune_cluster]
attributes: [availability_zones]
symptom: spurious-replacement
severity: destroys-data
defectClass: injected-members
summary: >-
  A cluster created with one or two `availability_zones` is planned for replacement straight away, to remove a zone
  that you never listed. Its instances are replaced with it. Applying destroys the database, and the new cluster has
  the same diff.
rootCause: >-
  The argument names the zones of the cluster's storage, which AWS always spreads over three, so it fills a shorter
  list. The provider stores all three, and any difference in the list forces a new cluster.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: The cluster must be replaced, because `availability_zones` loses its third zone.
  basis: derived
  validatedWith: 6.46.0
workarounds:
  - summary: Delete `availability_zones` from the configuration. The provider then keeps what AWS reports.
    risk: >-
      None for an existing cluster. Where instances run is decided by the subnet group and each instance's
      `availability_zone`.
  - summary: Add the zone that the plan removes to your list.
    risk: >-
      The list must be exactly the three in state. Any other zone still replaces the cluster, so read the next plan.
resolution: by-design
versions:
  - event: seen
    version: 4.41.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/25480
  - event: seen
    version: 5.47.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-aws/issues/37210
    note: On `aws_docdb_cluster`.
  - event: seen
    version: 6.58.0
    evidence: source
    note: The argument still forces replacement on all three types.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/issues/29149
  duplicates:
    - https://github.com/hashicorp/terraform-provider-aws/issues/31558
    - https://github.com/hashicorp/terraform-provider-aws/issues/25480
    - https://github.com/hashicorp/terraform-provider-aws/issues/7779
    - https://github.com/hashicorp/terraform-provider-aws/issues/37210
    - https://github.com/hashicorp/terraform-provider-aws/issues/19451
evidence: source
notes: >-
  The maintainers answered with notes in the documentation of the RDS and DocumentDB clusters, and no change of
  code. Neptune is listed because its schema is the same; no report was seen for it. Removing a zone on purpose
  gives the same plan, so this is only a hint. The release notes from 6.59.0 to 6.74.0 name no fix.
signatures:
  - because: a zone leaves `availability_zones`, and that forces replacement
    when:
      change:
        has: { path: availability_zones, action: remove, forces: true }
    confidence: low
    matches: [replaced.txt]
    lookalikes: [renamed.txt]
  - because: a cluster is replaced, and the paste does not show what forces it
    when:
      change: { action: replace, has: { none: [{ forces: true }] } }
    confidence: low
    matches: [cut-short.txt]
    lookalikes: [renamed.txt]
