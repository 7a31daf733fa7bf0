standIn: kubernetes
example: added-again.txt
steps:
  - run: apply
  - edit: { replace: '0 3 * * *', with: '0 4 * * *' }
  - run: apply
  - run: plan
    with: 2.25.2
runs:
  - version: 2.10.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 2.24.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 2.25.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
