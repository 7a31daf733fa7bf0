terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.67.1"
    }
  }
}

variable "scc_guid" {
  type = string
}

variable "profile_id" {
  type = string
}

variable "account_id" {
  type = string
}

variable "assessment_id" {
  type = string
}

resource "ibm_scc_profile_attachment" "account" {
  instance_id = var.scc_guid
  profile_id  = var.profile_id
  name        = "account"
  status      = "enabled"
  schedule    = "every_30_days"

  scope {
    environment = "ibm-cloud"

    properties {
      name  = "scope_id"
      value = var.account_id
    }

    properties {
      name  = "scope_type"
      value = "account"
    }
  }

  attachment_parameters {
    assessment_id          = var.assessment_id
    parameter_name         = "ssh_port"
    parameter_display_name = "SSH port"
    parameter_type         = "numeric"
    parameter_value        = "22" # then "2222"
  }
}
