terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.37.0"
    }
  }
}

variable "profile_id" {
  type = string
}

resource "ibm_iam_trusted_profile_policy" "reader" {
  profile_id = var.profile_id
  roles      = ["Content Reader"]

  resources {
    service = "cloud-object-storage"
  }
}
