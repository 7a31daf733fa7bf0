standIn: moto
example: replaced.txt
steps:
- run: apply
- edit:
    replace: = false
    with: = true
- run: plan
runs:
  - version: 6.28.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
  - version: 6.46.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
