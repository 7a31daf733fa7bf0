standIn: none
example: crash.txt
steps:
  - run: apply
    mayFail: true
runs:
  - version: 3.1.0
    outcome: reproduced
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 3.6.0
    outcome: reproduced
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 3.6.1
    outcome: clean
    tool: Terraform 1.15.5
    date: 2026-12-30
