standIn: kubernetes
needsTerraform: 1.11.0
example: dropped.txt
withConfiguration: true
steps:
  - write:
      file: shop/Chart.yaml
      text: |
        apiVersion: v2
        name: shop
        version: 1.4.2
  - write:
      file: shop/templates/settings.yaml
      text: |
        apiVersion: v1
        kind: ConfigMap
        metadata:
          name: settings
        data:
          password: {{ required "password is required" .Values.password }}
  - run: apply
  - edit: { replace: 'value = "2"', with: 'value = "3"' }
  - run: apply
runs:
  - version: 3.1.2
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
