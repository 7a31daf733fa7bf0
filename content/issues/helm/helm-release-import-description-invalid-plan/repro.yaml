standIn: kubernetes
example: invalid-plan.txt
steps:
  - write:
      file: shop/Chart.yaml
      text: |
        apiVersion: v2
        name: shop
        version: 1.4.2
  - edit: { replace: '"helm_release" "shop"', with: '"helm_release" "installed"' }
  - run: apply
  - edit: { replace: '"helm_release" "installed"', with: '"helm_release" "shop"' }
  - run: import
    address: helm_release.shop
    id: default/shop
  - run: plan
runs:
  - version: 3.0.1
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 3.0.2
    outcome: clean
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
