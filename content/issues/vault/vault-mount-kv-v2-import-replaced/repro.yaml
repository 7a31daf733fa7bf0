standIn: vault
example: replaced.txt
steps:
  - elsewhere: |
      resource "vault_mount" "apps" {
        path = "apps"
        type = "kv-v2"
      }
  - run: import
    address: vault_mount.apps
    id: apps
  - run: plan
runs:
  - version: 3.0.1
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: Vault 1.21.4
    date: 2026-12-30
  - version: 5.9.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: Vault 1.21.4
    date: 2026-12-30
