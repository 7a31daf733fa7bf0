standIn: moto
example: replaced.txt
steps:
  - run: apply
  - write:
      file: extra.tf
      text: |
        resource "aws_security_group" "extra" {
          name   = "extra"
          vpc_id = aws_vpc.main.id
        }
  - edit:
      replace: '[aws_security_group.edge.id]'
      with: '[aws_security_group.edge.id, aws_security_group.extra.id]'
  - run: plan
runs:
  - version: 5.21.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
