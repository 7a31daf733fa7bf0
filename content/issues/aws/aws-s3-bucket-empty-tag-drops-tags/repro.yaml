standIn: moto
example: tags-again.txt
steps:
  - run: apply
  - run: plan
runs:
  - version: 5.21.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
