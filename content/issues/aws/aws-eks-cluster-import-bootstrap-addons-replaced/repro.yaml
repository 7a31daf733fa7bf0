standIn: moto
example: imported.txt
needsTerraform: 1.5.0
steps:
  - request:
      method: POST
      path: /clusters
      headers:
        content-type: application/json
        # moto tells the service from the credential's scope.
        authorization: AWS4-HMAC-SHA256 Credential=stand-in/20260101/us-east-1/eks/aws4_request
      body: >-
        {"name": "platform", "roleArn": "arn:aws:iam::123456789012:role/platform", "resourcesVpcConfig":
        {"subnetIds": ["subnet-0a", "subnet-0b"]}}
  - write:
      file: terraform.tfvars
      text: |
        role_arn   = "arn:aws:iam::123456789012:role/platform"
        subnet_ids = ["subnet-0a", "subnet-0b"]
  - run: plan
runs:
  - version: 5.100.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
  - version: 6.46.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
