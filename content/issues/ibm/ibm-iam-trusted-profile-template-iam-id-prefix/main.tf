terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.5.0"
    }
  }
}

variable "instance_crn" {
  type = string
}

resource "ibm_iam_trusted_profile_template" "scanner" {
  name = "scanner"

  profile {
    name = "scanner"

    identities {
      type       = "crn"
      iam_id     = var.instance_crn
      identifier = var.instance_crn
    }
  }
}
