standIn: kubernetes
example: planned-again.txt
steps:
  - run: apply
  - edit: { replace: '10Gi', with: '20Gi' }
  - run: apply
  - run: plan
runs:
  - version: 2.10.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 3.1.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
