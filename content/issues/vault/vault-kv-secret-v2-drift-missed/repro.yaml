standIn: vault
example: no-changes.txt
steps:
  - run: apply
  - request:
      method: POST
      path: /v1/apps/data/billing/db
      body: '{"data":{"password":"second"}}'
  - run: plan
runs:
  - version: 5.9.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: Vault 1.21.4
    date: 2026-12-30
