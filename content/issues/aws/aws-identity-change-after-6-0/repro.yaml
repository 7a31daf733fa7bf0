standIn: moto
example: null-identity.txt
needsTerraform: 1.12.0
steps:
  - run: apply
    with: 5.100.0
  - run: apply
    with: 6.0.0
  - run: plan
runs:
  - version: 6.1.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
  - version: 6.2.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
