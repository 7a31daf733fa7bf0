format: 1
id: random-string-no-character-class-crash
title: The provider crashes when a password or string has every kind of character turned off
provider: hashicorp/random
resourceTypes: [random_string, random_password]
attributes: [special, upper, lower, numeric]
symptom: crash
severity: blocks-apply
defectClass: provider-crash
summary: >-
  With `special`, `upper`, `lower` and `numeric` all false, the plan succeeds and the apply crashes with
  "argument to Int is <= 0". Setting `override_special` does not help while `special` is false.
rootCause: >-
  The four settings leave no characters to choose from, and the provider asked for a random position in an
  empty list. The fix reports the configuration as invalid.
repro:
  steps:
    - Apply the configuration.
  expected: An error that names the settings.
  actual: The provider crashes.
  basis: run
workarounds:
  - summary: >-
      Turn on at least one kind of character. For an alphabet of your own, set `special = true` and list it in
      `override_special`.
    risk: Low. The crash comes before a value is made.
resolution: fixed
versions:
  - event: seen
    version: 3.1.0
    evidence: source
  - event: seen
    version: 3.6.0
    evidence: thread
    url: https://github.com/hashicorp/terraform-provider-random/issues/549
  - event: fixed
    version: 3.6.1
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-random/pull/551
upstream:
  issue: https://github.com/hashicorp/terraform-provider-random/issues/549
  pullRequest: 551
  commit: 9192f92156e92c9ad78dc5dff601ad0b84596a37
evidence: source
notes: >-
  Fixed releases refuse this configuration too, with a plain error. Before 3.3.0, `numeric` is named `number`.
signatures:
  - because: the provider panics while choosing from an empty set of characters
    when:
      all:
        - error: { says: "argument to Int is <= 0", type: "*" }
        - frame: { function: generateRandomBytes }
    confidence: high
    distinctive: true
    matches: [crash.txt]
    lookalikes: [killed.txt]
