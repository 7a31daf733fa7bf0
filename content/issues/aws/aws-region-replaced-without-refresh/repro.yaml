standIn: moto
example: replaced.txt
steps:
  - run: apply
    with: 5.100.0
  - edit: { replace: Office network, with: Head office }
  - run: plan
    refresh: false
runs:
  - version: 6.4.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
  - version: 6.5.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
