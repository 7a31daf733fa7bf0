standIn: none
example: replaced.txt
steps:
  - run: apply
    with: 3.1.0
  - run: plan
runs:
  - version: 3.1.0
    outcome: clean
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 3.4.1
    outcome: reproduced
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 3.4.2
    outcome: clean
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 3.4.3
    outcome: clean
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 3.5.1
    outcome: clean
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 3.6.1
    outcome: clean
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 3.7.2
    outcome: clean
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 3.9.0
    outcome: clean
    tool: Terraform 1.15.5
    date: 2026-12-30
