format: 1
id: ibm-pi-instance-network-and-image-ignored
title: Changing a Power instance's network or image plans no change
provider: ibm-cloud/ibm
resourceTypes: [ibm_pi_instance]
attributes: [pi_network, pi_image_id]
symptom: ignored-change
severity: silently-wrong
defectClass: removal-ignored
summary: >-
  Point `pi_network` at another subnet, add a block, or change `pi_image_id`, and the plan says "No changes". The
  instance stays on its old networks and image.
rootCause: >-
  Both arguments are used only at creation, and the provider suppresses every later difference in them. 1.63.0 lifted
  this for `pi_network` and made a change in the number of blocks force replacement. That caused endless differences
  over the order of networks, and 1.64.0 put the suppression back.
repro:
  steps:
    - Apply the configuration.
    - Change `network_id` to another subnet, and plan.
  expected: The instance moves to the new subnet, or is replaced.
  actual: No changes.
  basis: derived
workarounds:
  - summary: Ignore changes to `pi_network` before you attach or detach a network.
    risk: >-
      Edits to the blocks do nothing, as on other releases. Without the rule, adding or removing a block, or attaching
      or detaching a network outside Terraform, replaces the instance.
    from: 1.63.0-beta0
    before: 1.64.0
    snippet: |
      lifecycle {
        ignore_changes = [pi_network]
      }
  - summary: Attach and detach networks in the console or with the CLI, and keep the configuration in step.
    risk: >-
      Terraform does not check the result, and the operating system must be set up for the new interface. On 1.63.0
      and the betas of 1.63 and 1.64, `pi_network` forces replacement: if the number of blocks differs from the number
      of attached networks, the plan destroys the instance and its boot volume. On those releases, ignore `pi_network`
      first.
  - summary: Replace the instance.
    risk: Its boot volume and everything on it are deleted. Capture the instance first.
    destructive: true
    snippet: |
      terraform apply -replace='ibm_pi_instance.<name>'
resolution: open
versions:
  - event: introduced
    version: 1.33.1
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v1.33.1/ibm/resource_ibm_pi_instance.go
    note: The first release with `pi_network`. `pi_image_id` has been suppressed since 1.40.0-beta0.
  - event: seen
    version: 1.86.1
    evidence: thread
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6613
  - event: seen
    version: 2.5.0
    evidence: source
    url: https://github.com/IBM-Cloud/terraform-provider-ibm/blob/v2.5.0/ibm/service/power/resource_ibm_pi_instance.go
upstream:
  issue: https://github.com/IBM-Cloud/terraform-provider-ibm/issues/6613
  duplicates:
    - https://github.com/IBM-Cloud/terraform-provider-ibm/issues/4901
evidence: source
notes: >-
  From 1.63.0-beta0 to 1.64.0-beta0 only the image was ignored. Issue 4901 lists these two among other arguments. The
  workarounds are derived.
signatures:
  - because: the configuration has an instance's `pi_network`, and the plan finds nothing to do
    confidence: medium
    when:
      all: [{ config: { has: { path: [pi_network, pi_network.*] } } }, { noChanges: true }]
    matches: [with-configuration.txt]
    lookalikes: [resized.txt]
  - because: >-
      a Power instance is in the run and the plan finds nothing to do, which is all that an ignored edit shows
    confidence: low
    when:
      all: [{ resource: {} }, { noChanges: true }]
    matches: [no-changes.txt]
    lookalikes: [resized.txt]
