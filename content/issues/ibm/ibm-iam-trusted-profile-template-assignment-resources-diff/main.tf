terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.88.3"
    }
  }
}

variable "template_id" {
  type = string
}

variable "empty_account_group_id" {
  type = string
}

resource "ibm_iam_trusted_profile_template_assignment" "group" {
  template_id      = var.template_id
  template_version = 1
  target_type      = "AccountGroup"
  target           = var.empty_account_group_id
}
