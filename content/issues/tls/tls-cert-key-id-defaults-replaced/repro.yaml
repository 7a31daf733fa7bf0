standIn: none
example: replaced.txt
steps:
  - edit:
      replace: is_ca_certificate
      with: |-
        key_algorithm = "ECDSA"
          is_ca_certificate
  - run: apply
    with: 3.1.0
  - edit: { replace: "key_algorithm = \"ECDSA\"\n  ", with: "" }
  - run: plan
runs:
  - version: 4.0.4
    outcome: clean
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 4.0.5
    outcome: reproduced
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 4.2.1
    outcome: reproduced
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 4.3.0
    outcome: reproduced
    tool: Terraform 1.15.5
    date: 2026-12-30
