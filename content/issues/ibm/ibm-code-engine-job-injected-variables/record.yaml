format: 1
id: ibm-code-engine-job-injected-variables
title: Code Engine job plans to remove variables that the service added
provider: ibm-cloud/ibm
resourceTypes: [ ibm_code_engine_job ]
attributes: [ run_env_variables ]
symptom: perpetual-diff
severity: noise
defectClass: injected-members
summary: A job's `run_env_variables` differ on every plan although you changed nothing.
rootCause: >-
  As with apps, Code Engine adds its own `CE_` variables and the provider copied the whole list into the argument.
  1.76.0 asks for a version of the API that returns them separately, as `computed_env_variables`.
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: An update of `run_env_variables`.
  basis: reported
workarounds:
  - summary: >-
      If the job has no variables of its own, or takes them all from one config map or secret, ignore the attribute.
    risk: Later edits to the job's own variable blocks are ignored too.
    snippet: |
      lifecycle {
        ignore_changes = [run_env_variables]
      }
resolution: fixed
versions:
  - event: seen
    version: 1.58.0
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4852
  - event: fixed
    version: 1.76.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/pull/5951
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4852
  pullRequest: 5951
  commit: 0bffec53d9ecb5bddc6c0b334857d912e7bd7b19
  inferred: true
evidence: source
notes: >-
  The thread is closed and its plan was not read. That this is the job's form of the bug on apps is inferred: the fix
  for apps makes the same change to jobs. Releases 1.74.0 to 1.76.3 can crash when variables are updated, so go to
  1.77.0.
signatures:
  - because: the plan removes or overwrites a variable whose name starts with `CE_`
    confidence: high
    when:
      change: { action: update, has: { path: run_env_variables.name, before: { like: CE_* } } }
    matches: [ injected.txt ]
    lookalikes: [ own-removed.txt ]
  - because: the job's state holds a variable whose name starts with `CE_`
    confidence: medium
    when: { state: { has: { path: run_env_variables.name, value: { like: CE_* } } } }
    matches: [ state.txt ]
    lookalikes: [ own-removed.txt ]
  - because: the job's variables change
    confidence: low
    when: { change: { action: update, has: { path: run_env_variables } } }
    matches: [ injected.txt ]
    lookalikes: [ new-image.txt ]
