format: 1
id: aws-autoscaling-group-template-name-ignored
title: Auto Scaling group keeps its old launch template when the name changes
provider: hashicorp/aws
resourceTypes: [aws_autoscaling_group]
attributes: [launch_template.name]
symptom: ignored-change
severity: silently-wrong
defectClass: update-never-lands
summary: >-
  You point `launch_template.name` at another template. The apply succeeds, but the group still launches from the old
  one, and the next plan shows the same change. If the old template is gone, the apply fails.
rootCause: >-
  The state holds both the template's id and its name. The update sent the id whenever there was one, and that was still
  the old template's.
repro:
  steps:
  - Apply the configuration.
  - Change the name to that of the other template, and apply.
  - Plan again.
  expected: No changes.
  actual: The name changes again.
  basis: run
workarounds:
- summary: Refer to the template by `id` and remove `name`.
  risk: With `instance_refresh`, the change starts replacing instances, as the rename should have.
  snippet: |
    launch_template {
      id      = "<your template's id>"
      version = "<your version>"
    }
resolution: fixed
versions:
- event: seen
  version: 4.0.0
  evidence: source
- event: fixed
  version: 5.23.0
  evidence: source
  url: https://github.com/hashicorp/terraform-provider-aws/pull/34086
upstream:
  issue: https://github.com/hashicorp/terraform-provider-aws/pull/34086
  pullRequest: 34086
  commit: 97dad5fee68bd7d53451c7ac4ccc89b1c838be81
evidence: source
notes: >-
  The choice of id over name was read in 4.0.0 and 5.22.0. The first plan of such an edit looks the same, and its apply
  goes wrong in the same way.
signatures:
- because: the launch template's name changes while its id stays
  when:
    change:
      action: update
      has:
        all:
        - { path: launch_template.name, action: change, after: { not: { is: unknown } } }
        - none:
          - { path: launch_template.id }
  confidence: medium
  matches: [name-again.txt]
  lookalikes: [by-id.txt]
