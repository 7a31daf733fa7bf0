standIn: kubernetes
example: recomputed.txt
steps:
  - write:
      file: shop/Chart.yaml
      text: |
        apiVersion: v2
        name: shop
        version: 1.4.2
  - write: { file: terraform.tfvars, text: 'repository = "."' }
  - run: apply
  - run: plan
runs:
  - version: 2.9.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 2.10.1
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
