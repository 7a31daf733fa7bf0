terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.42.0"
    }
  }
}

resource "ibm_iam_user_invite" "team" {
  users = ["operator@example.test"]
}
