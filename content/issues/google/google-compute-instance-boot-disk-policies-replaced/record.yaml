format: 1
id: google-compute-instance-boot-disk-policies-replaced
title: Instance is replaced because a snapshot schedule was attached to its boot disk
provider: hashicorp/google
resourceTypes: [google_compute_instance]
attributes: [boot_disk.initialize_params.resource_policies]
symptom: upgrade-regression
severity: destroys-data
defectClass: server-default
summary: >-
  From 6.3.0, an instance whose boot disk has a snapshot schedule can be planned for replacement, with `boot_disk.initialize_params.resource_policies`
  losing that schedule. It happens when the schedule was attached by `google_compute_disk_resource_policy_attachment`
  or outside Terraform.
rootCause: >-
  6.3.0 added the argument, made it force a new resource, and filled it from the live disk. A schedule attached by
  other means then looked like one that you had removed. 6.6.0 makes the argument computed, which mends a
  configuration that leaves it out. By its changelog, 6.15.0 stops such schedules from affecting the argument at all.
repro:
  steps:
    - Apply the configuration with provider 6.2.0.
    - Upgrade to 6.3.0, and plan.
  expected: No changes.
  actual: The instance must be replaced, because the schedule is removed from `resource_policies`.
  basis: derived
  validatedWith: 6.0.1
workarounds:
  - summary: Ignore that one argument.
    risk: >-
      None if you attach schedules by other means. After you upgrade, remove the rule only if the plan stays clean
      without it.
    snippet: |
      lifecycle {
        ignore_changes = [boot_disk[0].initialize_params[0].resource_policies]
      }
    from: 6.3.0
resolution: fixed
versions:
  - event: introduced
    version: 6.3.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-google/pull/19407
  - event: fixed
    version: 6.15.0
    evidence: changelog
    url: https://github.com/hashicorp/terraform-provider-google/pull/20764
    note: A first fix, in 6.6.0, did not cover every case.
upstream:
  issue: https://github.com/hashicorp/terraform-provider-google/issues/19735
  pullRequest: 20764
  commit: f475d7d423ebd6f23d581cbc78b800c917982ff3
  inferred: true
evidence: changelog
notes: >-
  The schema was checked on every release, and the fix is matched to the thread by its subject. The check that 6.15.0
  adds looks for nil where the plugin SDK gives an empty value, so it may have no effect. Leave `resource_policies`
  out, rather than setting it to an empty list.
signatures:
  - because: a policy is removed from the boot disk's `resource_policies`, and that forces replacement
    confidence: high
    when:
      change:
        has:
          all:
            - path: boot_disk.initialize_params.resource_policies
              before: { like: '*resourcePolicies/*' }
              action: remove
              forces: true
            - none:
                - path: boot_disk.initialize_params.resource_policies
                  after: { is: unknown }
                - { path: boot_disk.initialize_params.resource_policies, action: add }
    matches: [replaced.txt]
    lookalikes: [other-zone.txt]
