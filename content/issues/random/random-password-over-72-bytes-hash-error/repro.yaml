standIn: none
example: too-long.txt
steps:
  - run: apply
runs:
  - version: 3.4.3
    outcome: clean
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 3.5.0
    outcome: reproduced
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 3.5.1
    outcome: clean
    tool: Terraform 1.15.5
    date: 2026-12-30
