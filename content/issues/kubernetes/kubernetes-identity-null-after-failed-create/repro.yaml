standIn: kubernetes
needsTerraform: 1.12.0
example: null-identity.txt
steps:
  - edit: { replace: 30s, with: 3s }
  - run: apply
    mayFail: true
  - run: plan
runs:
  - version: 3.1.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
