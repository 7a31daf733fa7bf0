standIn: moto
example: missing.txt
needsTerraform: 1.12.0
steps:
  - run: apply
    with: 5.100.0
  - edit: { replace: first, with: second }
  - run: apply
    refresh: false
runs:
  - version: 6.14.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
  - version: 6.14.1
    outcome: clean
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
