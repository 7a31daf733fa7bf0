standIn: moto
example: no-changes.txt
withConfiguration: true
steps:
  - run: apply
  - request:
      method: POST
      path: /
      headers:
        Content-Type: application/x-www-form-urlencoded
        Authorization: AWS4-HMAC-SHA256 Credential=test/20250101/us-east-1/iam/aws4_request
      body: Action=DeleteRolePermissionsBoundary&Version=2010-05-08&RoleName=app
  - run: plan
runs:
  - version: 5.21.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
