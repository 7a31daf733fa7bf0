format: 1
id: ibm-pi-instance-replaced-by-module-depends-on
title: A Power instance is replaced on every apply when its module has depends_on
provider: ibm-cloud/ibm
resourceTypes: [ibm_pi_instance]
attributes: [pi_cloud_instance_id]
symptom: spurious-replacement
severity: destroys-data
defectClass: null
summary: >-
  An instance is planned for replacement because `pi_cloud_instance_id` becomes "known after apply", although the
  workspace is the same. This comes from the configuration, not from the provider, but applying it does destroy the
  instance.
rootCause: >-
  With `depends_on` on a module, Terraform puts off the module's data sources until apply whenever something that it
  depends on has changes pending. A workspace id from such a data source is unknown in the plan, and an unknown value
  in that argument forces replacement.
repro:
  steps:
    - Apply the configuration.
    - Change `revision`, which stands for any pending change upstream, and plan.
  expected: The instance is left alone.
  actual: The data source is read during apply, and the instance must be replaced.
  basis: reported
workarounds:
  - summary: >-
      Look the workspace up outside the module and pass its id in, or drop `depends_on` in favour of references to the
      values that the module needs.
    risk: >-
      Ordering that only `depends_on` gave is lost, so check that the networks and keys exist before the instance is
      made.
resolution: not-a-bug
versions: []
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4046
evidence: thread
notes: >-
  A maintainer gives this explanation in the thread, which was opened against 1.45.1. The configuration here puts
  `depends_on` on the data source, which has the same effect in one file.
signatures:
  - because: a Power instance is replaced, which can come from a workspace id that is unknown until apply
    confidence: low
    when:
      change: { action: replace }
    matches: [replaced.txt]
    lookalikes: [resized.txt]
