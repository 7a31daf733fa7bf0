standIn: kubernetes
example: timed-out.txt
steps:
  - run: apply
runs:
  - version: 2.12.1
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 2.13.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
