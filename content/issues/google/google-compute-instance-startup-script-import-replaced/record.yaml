format: 1
id: google-compute-instance-startup-script-import-replaced
title: Imported instance is replaced because its startup script is stored under metadata
provider: hashicorp/google
resourceTypes: [google_compute_instance]
attributes: [metadata_startup_script, metadata.startup-script]
symptom: import-diff
severity: destroys-data
defectClass: needless-replacement
summary: >-
  After you import an instance whose configuration uses `metadata_startup_script`, the plan replaces it, moving
  the same script from `metadata` to that argument. Switching between the two spellings by hand does the same.
rootCause: >-
  Compute Engine has only the `startup-script` metadata key. The provider offers a second spelling that forces
  a new instance when it changes, and an import cannot know which one you use. 6.14.0 lets the script move between
  them in place, provided that it is identical.
repro:
  steps:
    - Create an instance with the same script outside Terraform, and import it with provider 6.13.0.
    - Plan.
  expected: The instance is kept.
  actual: The instance must be replaced, because `metadata_startup_script` is added.
  basis: derived
  validatedWith: 6.0.1
workarounds:
  - summary: Use the spelling that is in state, which after an import is the metadata key.
    risk: >-
      Editing the script then updates the instance in place instead of recreating it, so it runs only at the next
      boot.
    snippet: |
      metadata = {
        startup-script = "<your script>"
      }
    from: 4.0.0
resolution: fixed
versions:
  - event: seen
    version: 2.13.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-google/issues/4388
    note: Before 4.0.0 an import chose the other spelling, and the diff ran the other way.
  - event: fixed
    version: 6.14.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/20655
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/9459
  duplicates:
    - https://github.com/hashicorp/terraform-provider-google/issues/4388
  pullRequest: 20655
  commit: 6b679462b2ee101a9a903c8f4370d40d8aebd8aa
  inferred: true
evidence: source
notes: >-
  Checked against the fix, which is matched to the threads by its subject. The resource's documentation in 7.45.0
  still warns of the replacement. A script that differs by even a newline still causes one.
signatures:
  - because: >-
      the same startup script moves between `metadata` and `metadata_startup_script`, and that forces replacement
    confidence: high
    distinctive: true
    when:
      change:
        action: replace
        has:
          all:
            - { path: metadata_startup_script, forces: true }
            - any:
                - { path: metadata.startup-script, movedTo: metadata_startup_script }
                - { path: metadata_startup_script, movedTo: metadata.startup-script }
    matches: [replaced.txt]
    lookalikes: [edited.txt]
