standIn: kubernetes
example: crash.txt
steps:
  - run: apply
runs:
  - version: 2.30.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 2.31.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
