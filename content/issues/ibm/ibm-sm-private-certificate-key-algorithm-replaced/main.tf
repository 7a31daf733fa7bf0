terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.60.1"
    }
  }
}

variable "secrets_manager_guid" {
  type = string
}

variable "template_name" {
  type = string
}

resource "ibm_sm_private_certificate" "gateway" {
  instance_id          = var.secrets_manager_guid
  region               = "eu-de"
  name                 = "gateway"
  certificate_template = var.template_name
  common_name          = "example.test"
}
