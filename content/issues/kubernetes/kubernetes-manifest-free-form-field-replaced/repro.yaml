standIn: kubernetes
example: replaced.txt
steps:
  - request:
      method: POST
      path: /apis/apiextensions.k8s.io/v1/customresourcedefinitions
      headers: { Content-Type: application/yaml }
      body: |
        apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata: { name: queues.example.com }
        spec:
          group: example.com
          scope: Namespaced
          names: { plural: queues, kind: Queue }
          versions:
            - name: v1
              served: true
              storage: true
              schema:
                openAPIV3Schema:
                  type: object
                  properties:
                    spec:
                      type: object
                      properties:
                        settings: { type: object, x-kubernetes-preserve-unknown-fields: true }
  - run: apply
  - edit: { replace: 'workers = "2"', with: 'workers = "4"' }
  - run: plan
runs:
  - version: 2.10.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 2.11.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 2.32.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 2.33.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
