standIn: kubernetes
example: replaced.txt
steps:
  - run: apply
  - edit: { replace: '"standard"', with: '"fast"' }
  - run: plan
runs:
  - version: 3.1.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
