standIn: kubernetes
example: rewritten.txt
steps:
  - run: apply
runs:
  - version: 3.1.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
