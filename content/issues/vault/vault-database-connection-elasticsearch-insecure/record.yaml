format: 1
id: vault-database-connection-elasticsearch-insecure
title: Elasticsearch database connections fail in 5.8.0 because insecure was renamed by mistake
provider: hashicorp/vault
resourceTypes: [vault_database_secret_backend_connection, vault_database_secrets_mount]
attributes: [elasticsearch.insecure]
symptom: upgrade-regression
severity: blocks-apply
defectClass: null
summary: >-
  An `elasticsearch` block that sets `insecure` is refused as an unsupported argument. Without it, the
  provider fails when it reads a connection for which Vault has that setting stored.
rootCause: >-
  The schema called the argument `insecure_tls`, while the code that writes and reads the connection still
  used `insecure`. The fix restores the name.
repro:
  steps:
    - Apply with provider 5.9.0 or 5.7.0.
    - Plan with 5.8.0.
  expected: No changes.
  actual: The plan fails.
  basis: run
workarounds:
  - summary: >-
      Stay on 5.7.0. Renaming the argument to `insecure_tls` does not help, because that value is never sent.
    risk: You cannot use what 5.8.0 added.
    from: 5.8.0
resolution: fixed
versions:
  - event: introduced
    version: 5.8.0
    evidence: source
  - event: fixed
    version: 5.9.0
    evidence: source
    url: https://github.com/hashicorp/terraform-provider-vault/pull/2873
upstream:
  issue: https://github.com/hashicorp/terraform-provider-vault/pull/2873
  pullRequest: 2873
  commit: 71c23500f90f190c1d3e2d627c622f82cd514cdf
evidence: source
notes: >-
  The schema, the request and the read were compared on every release from 5.4.0. `vault_database_secrets_mount` shares
  that code, and was not run.
signatures:
  - because: the provider cannot store `insecure` for an Elasticsearch connection
    confidence: high
    distinctive: true
    when:
      error:
        says: [Invalid address to set, '"elasticsearch", "0", "insecure"']
    matches: [unreadable.txt]
    lookalikes: [unreachable.txt]
  - because: "`insecure` is refused as an argument"
    confidence: medium
    when:
      error:
        says: [An argument named "insecure" is not expected here]
    matches: [unsupported.txt]
    lookalikes: [unreachable.txt]
