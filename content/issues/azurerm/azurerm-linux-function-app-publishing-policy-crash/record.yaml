format: 1
id: azurerm-linux-function-app-publishing-policy-crash
title: Reading a Linux function app crashes the provider when a permission is missing
provider: hashicorp/azurerm
resourceTypes: [azurerm_linux_function_app]
attributes: [ftp_publish_basic_authentication_enabled, webdeploy_publish_basic_authentication_enabled]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  A plan or apply crashes with a nil pointer while it reads a Linux function app. The known cause is an
  identity that may not read `Microsoft.Web/sites/basicPublishingCredentialsPolicies`, as with a narrow
  custom role.
rootCause: >-
  The provider reported a failed request for the FTP or WebDeploy publishing policy only if the request
  had also returned a result. Otherwise it went on to use the missing result. 4.57.0 reports the error,
  so the permission is still needed.
repro:
  steps:
    - Apply the configuration with provider 4.56.0.
    - Plan as an identity that may read the app but not its publishing policies.
  expected: An error that names the missing permission.
  actual: The provider panics.
  basis: reported
  validatedWith: 4.59.0
workarounds:
  - summary: >-
      Give the identity that runs Terraform `Microsoft.Web/sites/basicPublishingCredentialsPolicies/read`
      on the app.
    risk: Low. It allows reading only whether basic authentication is on.
resolution: fixed
versions:
  - event: introduced
    version: 3.90.0
    evidence: source
  - event: fixed
    version: 4.57.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-azurerm/pull/31344
upstream:
  issue: https://github.com/hashicorp/terraform-provider-azurerm/pull/31344
  pullRequest: 31344
  commit: 0aac888d92b4e1cb0db226f52f0109848485bcb5
evidence: source
notes: >-
  The faulty test was checked on every release, and the other web and function apps do not have it. Any
  other failure of those two requests crashes in the same way. The read is one long function, so a crash
  in it may have another cause.
signatures:
  - because: the provider crashed on a nil pointer while it read a Linux function app
    confidence: medium
    distinctive: true
    when:
      all:
        - { frame: { function: LinuxFunctionAppResource.Read } }
        - { error: { says: nil pointer dereference } }
    matches: [panic.txt]
    lookalikes: [forbidden.txt]
