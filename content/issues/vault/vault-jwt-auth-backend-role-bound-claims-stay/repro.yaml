standIn: vault
example: removed-again.txt
steps:
  - run: apply
  - edit: { replace: '{ environment = "production" }', with: 'null' }
  - run: apply
  - run: plan
runs:
  - version: 3.0.1
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: Vault 1.21.4
    date: 2026-12-30
  - version: 5.9.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: Vault 1.21.4
    date: 2026-12-30
