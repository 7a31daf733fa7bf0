terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.5.0"
    }
  }
}

variable "policy_template_id" {
  type = string
}

resource "ibm_iam_trusted_profile_template" "scanner" {
  name      = "scanner"
  committed = true

  profile {
    name = "scanner"
  }

  policy_template_references {
    id      = var.policy_template_id # then another
    version = "1"
  }
}
