standIn: kubernetes
example: printed.txt
steps:
  - write:
      file: shop/Chart.yaml
      text: |
        apiVersion: v2
        name: shop
        version: 1.4.2
  - write: { file: terraform.tfvars, text: 'password = "not-a-real-one"' }
  - run: apply
  - edit: { replace: replicaCount = 2, with: replicaCount = 3 }
  - run: plan
runs:
  - version: 3.1.2
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
