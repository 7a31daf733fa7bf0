standIn: moto
example: no-changes.txt
steps:
  - run: apply
  - edit:
      replace: |2
          # Delete this block after the first apply.
          ingress {
            protocol    = "tcp"
            from_port   = 22
            to_port     = 22
            cidr_blocks = ["10.40.0.0/16"]
          }
      with: ""
  - run: plan
runs:
  - version: 6.46.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
