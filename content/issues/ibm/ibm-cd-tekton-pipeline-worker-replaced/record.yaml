format: 1
id: ibm-cd-tekton-pipeline-worker-replaced
title: Moving a Tekton pipeline to another worker replaces the pipeline
provider: ibm-cloud/ibm
resourceTypes: [ ibm_cd_tekton_pipeline ]
attributes: [ worker.id ]
symptom: spurious-replacement
severity: destroys-data
defectClass: needless-replacement
summary: >-
  A change of `worker.id` destroys and recreates the pipeline, putting its definitions, triggers and run history at
  risk.
rootCause: >-
  The id was marked as forcing replacement, although the service can change a pipeline's worker in place.
repro:
  steps:
    - Apply the configuration.
    - Change the worker's `id`, and plan.
  expected: An update in place.
  actual: The pipeline must be replaced.
  basis: derived
workarounds:
  - summary: Change the worker in the pipeline's settings in the console, then make the configuration match.
    risk: The change bypasses review, and a plan between the two steps still shows a replacement.
resolution: fixed
versions:
  - event: introduced
    version: 1.50.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.50.0-beta0/ibm/service/cdtektonpipeline/resource_ibm_cd_tekton_pipeline.go
  - event: seen
    version: 1.51.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/tree/v1.51.0
  - event: fixed
    version: 1.52.0-beta0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/4425
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/4425
  pullRequest: 4425
  commit: 4a953106e7d57480d79e360c60d568979626740c
evidence: source
notes: The pull request links no issue. The plan is derived from its diff.
signatures:
  - because: the worker's `id` forces replacement of the pipeline
    confidence: high
    when: { change: { has: { path: worker.id, forces: true } } }
    matches: [ replaced.txt ]
    lookalikes: [ in-place.txt ]
