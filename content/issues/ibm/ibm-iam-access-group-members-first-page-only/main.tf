terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.33.1"
    }
  }
}

variable "access_group_id" {
  type = string
}

variable "member_emails" {
  type = string
}

resource "ibm_iam_access_group_members" "ops" {
  access_group_id = var.access_group_id
  ibm_ids         = split(",", var.member_emails) # more than 50
}
