format: 1
id: azurerm-container-app-environment-update-log-key
title: Updating a Container Apps environment fails with "LogAnalyticsConfiguration is invalid"
provider: hashicorp/azurerm
resourceTypes: [azurerm_container_app_environment]
attributes: [log_analytics_workspace_id, tags, workload_profile]
symptom: apply-error
severity: blocks-apply
defectClass: bad-request
summary: >-
  On an environment that logs to Log Analytics, an update to anything but the logging fails with status
  400. A changed tag or workload profile is enough.
rootCause: >-
  The update read the environment and sent all of it back. Azure does not return the workspace's shared
  key, and from 4.17.0 the provider fetched it only when the logging arguments changed. 4.27.0 sends only
  what changed.
repro:
  steps:
    - Apply the configuration with provider 4.26.0.
    - Change the tag, and apply.
  expected: The tag is updated.
  actual: Azure refuses the request, saying that the Log Analytics configuration is invalid.
  basis: reported
  validatedWith: 4.59.0
workarounds:
  - summary: >-
      Make the same change in the portal or with the Azure CLI, so that Terraform has nothing to update.
    risk: Low. Each later change needs the same.
  - summary: Stay on 4.16.0, which fetches the key for every update.
    risk: That release has no `logs_destination`.
    from: 4.17.0
resolution: fixed
versions:
  - event: introduced
    version: 4.17.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/26047
  - event: fixed
    version: 4.27.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/29317
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/issues/29244
  pullRequest: 29317
  commit: 39eacd77de4beaccf109c6d65b088c62f25208ab
  inferred: true
evidence: source
notes: >-
  The update was read on 4.16.0 and 4.26.0, and the request that it makes was checked on every release.
  The fix is matched to the thread by its subject.
signatures:
  - because: Azure refused the environment's logging settings in an update
    confidence: high
    distinctive: true
    when:
      error: { says: [updating Managed Environment, performing CreateOrUpdate, LogAnalyticsConfiguration
            is invalid] }
    matches: [error.txt]
    lookalikes: [on-create.txt]
  - because: Azure refused the environment's logging settings
    confidence: medium
    when:
      error: { says: LogAnalyticsConfiguration is invalid, without: creating Managed Environment }
    matches: [error.txt]
    lookalikes: [on-create.txt]
