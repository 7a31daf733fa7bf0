terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.57.0"
    }
  }
}

variable "secrets_manager_guid" {
  type = string
}

variable "ca_configuration" {
  type = string
}

variable "dns_configuration" {
  type = string
}

resource "ibm_sm_public_certificate" "site" {
  instance_id  = var.secrets_manager_guid
  region       = "eu-de"
  name         = "site"
  common_name  = "example.test"
  ca           = var.ca_configuration
  dns          = var.dns_configuration
  bundle_certs = false
}
