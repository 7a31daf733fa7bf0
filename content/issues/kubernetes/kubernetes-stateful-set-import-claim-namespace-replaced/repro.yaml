standIn: kubernetes
example: replaced.txt
steps:
  - request:
      method: POST
      path: /apis/apps/v1/namespaces/default/statefulsets
      headers: { Content-Type: application/yaml }
      body: |
        apiVersion: apps/v1
        kind: StatefulSet
        metadata: { name: db }
        spec:
          serviceName: db
          selector: { matchLabels: { app: db } }
          template:
            metadata: { labels: { app: db } }
            spec: { containers: [{ name: db, image: "db:1.0" }] }
          volumeClaimTemplates:
            - metadata: { name: data }
              spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 10Gi } } }
  - run: import
    address: kubernetes_stateful_set_v1.db
    id: default/db
  - run: plan
runs:
  - version: 2.10.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 3.1.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
