standIn: moto
example: no-changes.txt
steps:
  - run: apply
  - edit:
      replace: |2
          # Delete this block and the next after the first apply.
          attribute {
            name = "customer"
            type = "S"
          }

          global_secondary_index {
            name            = "by-customer"
            hash_key        = "customer"
            projection_type = "ALL"
          }
      with: ""
  - run: plan
runs:
  - version: 6.2.0
    outcome: clean
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
  - version: 6.46.0
    outcome: reproduced
    tool: Terraform 1.15.5
    standIn: moto 5.1.22
    date: 2026-12-30
