standIn: moto
example: action-changed.txt
needsTerraform: 1.4.0
steps:
  - run: apply
  - edit: { replace: '"token" {}', with: '"token" { triggers_replace = 2 }' }
  - run: apply
runs:
  - version: 6.46.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
