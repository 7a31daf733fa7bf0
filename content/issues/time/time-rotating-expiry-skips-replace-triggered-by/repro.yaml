standIn: none
needsTerraform: 1.4.0
example: not-rotated.txt
withConfiguration: true
steps:
  - run: apply
  - run: plan
runs:
  - version: 0.7.2
    outcome: reproduced
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 0.14.0
    outcome: reproduced
    tool: Terraform 1.15.5
    date: 2026-12-30
