standIn: none
example: overwritten.txt
withConfiguration: true
steps:
  - run: apply
  - write: { file: notes.txt, text: Renew the certificate in May. }
  - run: plan
runs:
  - version: 2.0.0
    outcome: reproduced
    tool: Terraform 1.15.5
    date: 2026-12-30
  - version: 2.9.0
    outcome: reproduced
    tool: Terraform 1.15.5
    date: 2026-12-30
