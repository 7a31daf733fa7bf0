standIn: moto
example: repeated.txt
steps:
  - run: apply
  - run: plan
runs:
  - version: 4.67.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
  - version: 5.16.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
