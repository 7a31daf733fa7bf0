terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.7.1"
    }
  }
}

variable "access_group_id" {
  type = string
}

resource "ibm_iam_access_group_policy" "ops" {
  access_group_id    = var.access_group_id
  roles              = ["Viewer"]
  account_management = false # then true
}
