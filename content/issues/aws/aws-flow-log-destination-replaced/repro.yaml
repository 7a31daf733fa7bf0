standIn: moto
example: replaced.txt
steps:
- run: apply
  with: 5.100.0
- edit:
    replace: log_group_name = aws_cloudwatch_log_group.flow.name
    with: log_destination = aws_cloudwatch_log_group.flow.arn
- run: plan
runs:
  - version: 6.0.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
  - version: 6.46.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
