format: 1
id: acme-widget-zone-replaced
title: A widget is replaced because its zone goes to null
provider: acme/acme
resourceTypes: [acme_widget]
attributes: [zone]
symptom: spurious-replacement
severity: destroys-data
summary: A widget made without `zone` is planned for replacement.
rootCause: null
repro:
  steps:
    - Apply the configuration.
    - Plan again.
  expected: No changes.
  actual: The widget must be replaced.
  basis: derived
workarounds:
  - summary: Set `zone` to the value that the plan shows.
    risk: A different value replaces the widget.
    snippet: |
      zone = "north"
resolution: open
versions:
  - event: introduced
    version: 1.1.0
    evidence: source
upstream:
  issue: https://example.test/acme/issues/7
evidence: source
signatures:
  - because: zone goes to null and forces replacement
    confidence: high
    when:
      change:
        has: { path: zone, after: null, forces: true }
    matches: [replaced.txt]
    lookalikes: [moved.txt]
