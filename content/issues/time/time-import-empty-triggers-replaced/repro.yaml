standIn: none
example: replaced.txt
steps:
  - run: import
    address: time_static.launched
    id: "2024-01-01T00:00:00Z"
  - run: plan
runs:
  - version: 0.7.2
    outcome: clean
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 0.9.1
    outcome: reproduced
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 0.14.0
    outcome: reproduced
    tool: Terraform 1.15.5
    date: 2026-12-30
