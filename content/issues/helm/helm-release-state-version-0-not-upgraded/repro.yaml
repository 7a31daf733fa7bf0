standIn: kubernetes
example: no-upgrader.txt
steps:
  - write:
      file: shop/Chart.yaml
      text: |
        apiVersion: v2
        name: shop
        version: 1.4.2
  - run: apply
    with: 2.8.0
  - run: plan
runs:
  - version: 2.17.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 3.1.2
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
