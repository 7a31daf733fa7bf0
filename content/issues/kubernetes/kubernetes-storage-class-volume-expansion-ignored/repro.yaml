standIn: kubernetes
example: planned-again.txt
steps:
  - run: apply
  - edit: { replace: '= false', with: '= true' }
  - run: apply
  - run: plan
runs:
  - version: 2.17.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 2.18.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
