standIn: moto
example: replaced.txt
steps:
  - run: apply
  - run: plan
runs:
  - version: 6.46.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
