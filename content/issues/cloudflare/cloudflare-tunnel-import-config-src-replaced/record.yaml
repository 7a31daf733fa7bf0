format: 1
id: cloudflare-tunnel-import-config-src-replaced
title: Imported tunnel is replaced because config_src is not read
provider: cloudflare/cloudflare
resourceTypes: [cloudflare_zero_trust_tunnel_cloudflared]
attributes: [config_src]
symptom: import-diff
severity: destroys-data
defectClass: never-read-back
summary: >-
  Importing a tunnel whose configuration sets `config_src` plans to destroy it, with the argument added and forcing
  replacement. A new tunnel has a new id and token, so its connectors and DNS records stop working.
rootCause: >-
  The API's answer for a tunnel had `remote_config` and no `config_src`, so the import left the argument null. A
  configured value that differs from state forces replacement.
repro:
  steps:
    - Plan the configuration against a remotely managed tunnel.
  expected: The tunnel is imported with no change.
  actual: It must be replaced, because `config_src` is added.
  basis: reported
workarounds:
  - summary: >-
      Do not apply. Import with the `terraform import` command, then write the true `config_src` into the state. The
      provider keeps that value when it refreshes.
    risk: >-
      Keep a copy of the state, and let no other run apply meanwhile. This follows from the source and was not tried.
    snippet: |
      terraform state pull > edited.tfstate
      # Set the tunnel's "config_src", and add 1 to "serial".
      terraform state push edited.tfstate
    from: 5.3.0
  - summary: >-
      For a locally managed tunnel, ignore changes to `config_src`.
    risk: >-
      The default of `local` then applies, and is sent in an update in place, so do not use this for a tunnel that is
      managed in the dashboard. Before 5.6.0 the default itself forces replacement.
    snippet: |
      lifecycle {
        ignore_changes = [config_src]
      }
    from: 5.6.0
resolution: open
versions:
  - event: seen
    version: 5.3.0
    evidence: thread
    url: https://github.com/cloudflare/terraform-provider-cloudflare/issues/5488
  - event: seen
    version: 5.4.0
    evidence: thread
    url: https://github.com/cloudflare/terraform-provider-cloudflare/issues/5488
  - event: seen
    version: 5.8.2
    evidence: source
    note: The field is marked as not to be read from the API.
upstream:
  issue: https://github.com/cloudflare/terraform-provider-cloudflare/issues/5488
evidence: source
notes: >-
  The thread is closed, and the community's fix (pull request 5663) was not merged. From 5.8.3 the field is no
  longer marked as unread, so an import works if the API now returns it; that was not confirmed. In 5.22.0 the
  argument still forces replacement.
signatures:
  - because: "`config_src` is set for the first time and forces replacement"
    when:
      change:
        has: { path: config_src, before: null, after: { is: set }, forces: true }
    confidence: high
    distinctive: true
    matches: [imported.txt]
    lookalikes: [switched.txt, renamed.txt]
  - because: "`config_src` forces replacement, or a tunnel is replaced as it is imported"
    when:
      any:
        - change: { has: { path: config_src, forces: true } }
        - change: { action: replace, imported: true }
    confidence: low
    matches: [imported.txt]
    lookalikes: [renamed.txt]
  - because: a tunnel is replaced, and the paste does not show what forces it
    when:
      change: { action: replace, has: { none: [{ forces: true }] } }
    confidence: low
    matches: [cut-short.txt]
    lookalikes: [renamed.txt]
