standIn: moto
example: replaced.txt
uses:
  hashicorp/archive: 2.4.0
steps:
- run: apply
- run: plan
runs:
  - version: 5.21.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
  - version: 5.100.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
