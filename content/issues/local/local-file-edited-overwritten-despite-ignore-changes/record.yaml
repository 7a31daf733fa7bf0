format: 1
id: local-file-edited-overwritten-despite-ignore-changes
title: An edited local_file is overwritten although its changes are ignored
provider: hashicorp/local
resourceTypes: [local_file, local_sensitive_file]
attributes: [content]
symptom: spurious-replacement
severity: destroys-data
defectClass: vanishing-resource
summary: >-
  After someone edits the file, the plan shows the resource as a new one to create, even with
  `ignore_changes`. Applying writes the configured content over the edits, and the plan gives no sign that a
  file is there.
rootCause: >-
  The refresh compares the file's checksum with the resource's id, and drops the resource from state if they
  differ. `ignore_changes` applies only to a resource that exists, so it has no effect on the create that
  follows.
repro:
  steps:
    - Apply the configuration.
    - Edit `notes.txt`, and plan.
  expected: No changes.
  actual: The file will be created.
  basis: run
workarounds:
  - summary: Once the file is written, take the resource out of state with `terraform state rm` and delete its block.
    risk: >-
      Terraform no longer writes or deletes the file. Deleting the block without the first step can delete an
      unedited file.
resolution: open
versions:
  - event: seen
    version: 2.0.0
    evidence: source
  - event: seen
    version: 2.4.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-local/issues/262
  - event: seen
    version: 2.9.0
    evidence: source
upstream:
  issue: https://github.com/hashicorp/terraform-provider-local/issues/262
evidence: source
notes: >-
  A plan alone looks like a first create, so the signature needs the configuration too. A file that is
  missing, as on a new machine, gives the same plan and is documented.
signatures:
  - because: a file is created again although its configuration has `ignore_changes`
    when:
      all:
        - change: { action: create }
        - resource: { did: refresh }
        - config: { has: { path: lifecycle.ignore_changes } }
    confidence: low
    matches: [overwritten.txt]
    lookalikes: [new-content.txt]
