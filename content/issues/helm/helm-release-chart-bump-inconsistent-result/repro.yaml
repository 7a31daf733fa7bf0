standIn: kubernetes
example: inconsistent.txt
steps:
  - write:
      file: shop/Chart.yaml
      text: |
        apiVersion: v2
        name: shop
        version: 1.4.2
  - run: apply
  - edit: { file: shop/Chart.yaml, replace: 1.4.2, with: 1.5.0 }
  - run: apply
runs:
  - version: 3.1.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 3.1.1
    outcome: clean
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
