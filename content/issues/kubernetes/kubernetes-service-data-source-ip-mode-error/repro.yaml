standIn: kubernetes
example: invalid-address.txt
steps:
  - request:
      method: POST
      path: /api/v1/namespaces/default/services
      headers: { Content-Type: application/yaml }
      body: |
        apiVersion: v1
        kind: Service
        metadata: { name: gateway }
        spec: { type: LoadBalancer, ports: [{ port: 443 }] }
  - request:
      method: PATCH
      path: /api/v1/namespaces/default/services/gateway/status
      headers: { Content-Type: application/merge-patch+json }
      body: '{ "status": { "loadBalancer": { "ingress": [{ "ip": "192.0.2.10" }] } } }'
  - run: plan
runs:
  - version: 3.0.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 3.0.1
    outcome: clean
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
