standIn: kubernetes
example: added.txt
steps:
  - run: apply
  - run: plan
runs:
  - version: 2.37.1
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 2.38.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
