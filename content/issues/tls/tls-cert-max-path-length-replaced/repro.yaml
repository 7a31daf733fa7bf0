standIn: none
example: replaced.txt
steps:
  - run: apply
    with: 4.1.0
  - run: plan
runs:
  - version: 4.1.0
    outcome: clean
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 4.2.0
    outcome: reproduced
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 4.2.1
    outcome: clean
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 4.3.0
    outcome: clean
    tool: Terraform 1.15.5
    date: 2026-12-30
