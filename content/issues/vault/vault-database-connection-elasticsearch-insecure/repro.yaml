standIn: vault
example: unreadable.txt
steps:
  - run: apply
    with: 5.9.0
  - edit: { replace: 'insecure = true', with: '' }
  - run: plan
runs:
  - version: 5.8.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: Vault 1.21.4
    date: 2026-12-30
  - version: 5.9.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: Vault 1.21.4
    date: 2026-12-30
