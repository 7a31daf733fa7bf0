standIn: kubernetes
example: no-changes.txt
withConfiguration: true
steps:
  - run: apply
  - request: { method: DELETE, path: "/apis/batch/v1/namespaces/default/jobs/migrate?propagationPolicy=Background" }
  - run: plan
runs:
  - version: 2.33.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 2.34.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 2.35.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
  - version: 2.35.1
    outcome: clean
    tool: Terraform 1.15.5
    standIn: kube-apiserver 1.34.3
    date: 2026-12-30
