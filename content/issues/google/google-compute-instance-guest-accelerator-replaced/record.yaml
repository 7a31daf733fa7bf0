format: 1
id: google-compute-instance-guest-accelerator-replaced
title: GPU instance is replaced on 7.9.0 or 8.x because guest_accelerator.count goes to 0
provider: hashicorp/google
resourceTypes: [google_compute_instance]
attributes: [guest_accelerator, guest_accelerator.count]
symptom: upgrade-regression
severity: destroys-data
defectClass: server-default
summary: >-
  On 7.9.0, an instance whose machine type comes with GPUs is planned for replacement if its configuration has a
  `guest_accelerator` block with `count = 0`. Modules often write that block to mean "none asked for". 8.0.0 brings
  the same replacement back on purpose, so take such blocks out before you move to 8.x.
rootCause: >-
  Compute Engine reports the GPUs that come with the machine type. The provider used to hide any diff in which the
  configured count was 0. 7.9.0 stopped hiding it, so that a GPU could be removed, and `guest_accelerator` forces a
  new resource. 7.10.0 reverts this, and 8.0.0 makes the change again as a breaking one.
repro:
  steps:
    - Apply the configuration with provider 7.8.0.
    - Upgrade to 7.9.0, and plan.
  expected: No changes.
  actual: The instance must be replaced, with the count going from 1 to 0.
  basis: derived
  validatedWith: 7.9.0
workarounds:
  - summary: Leave the block out when you ask for no GPU, or state the type and count that the plan shows.
    risk: >-
      Low, since an absent block keeps whatever is attached. Keep it that way after the fix, because in 8.0.0 `count =
      0` replaces the instance again.
    snippet: |
      guest_accelerator {
        type  = "<your GPU type>"
        count = "<your count>"
      }
resolution: by-design
versions:
  - event: introduced
    version: 7.9.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/24762
  - event: fixed
    version: 7.10.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-google/pull/25020
    note: For 7.x only.
  - event: introduced
    version: 8.0.0
    evidence: source
    note: Intended this time, and announced in the upgrade guide.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/24937
  pullRequest: 25020
  commit: 3595657315f448e4bd66ea9ead372922bf69f962
evidence: source
notes: >-
  Checked against the change, its revert and the release branch of 8.0.0. The thread was still open when read.
signatures:
  - because: the GPU count goes to 0 and forces replacement
    confidence: medium
    distinctive: true
    when:
      change:
        action: replace
        has:
          path: guest_accelerator.count
          before: { is: set }
          after: { oneOf: [0, null] }
          action: [change, remove]
          forces: true
    matches: [replaced.txt]
    lookalikes: [more-gpus.txt]
  - because: an instance has a GPU count of 0, or is replaced while its `guest_accelerator` is removed
    confidence: low
    when:
      any:
        - { config: { has: { path: guest_accelerator.count, value: 0 } } }
        - change: { action: replace, has: { path: guest_accelerator, action: remove } }
    matches: [config.txt]
    lookalikes: [more-gpus.txt]
