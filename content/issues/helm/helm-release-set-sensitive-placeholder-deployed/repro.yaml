standIn: kubernetes
example: refused.txt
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
          labels:
            licence: {{ .Values.licence.key }}
  - run: apply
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
