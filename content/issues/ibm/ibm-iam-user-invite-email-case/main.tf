terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.66.0"
    }
  }
}

resource "ibm_iam_user_invite" "team" {
  users = ["Operator@example.test"]
}
