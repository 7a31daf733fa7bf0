terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.34.0"
    }
  }
}

variable "access_group_id" {
  type = string
}

resource "ibm_iam_access_group_members" "ops" {
  access_group_id = var.access_group_id
  ibm_ids         = ["operator@example.test"]
}
