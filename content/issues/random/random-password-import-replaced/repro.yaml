standIn: none
needsTerraform: 1.5.0
example: imported.txt
steps:
  - run: plan
runs:
  - version: 3.6.0
    outcome: reproduced
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 3.9.0
    outcome: reproduced
    tool: Terraform 1.15.5
    date: 2026-12-30
