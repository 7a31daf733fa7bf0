terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.4.0"
    }
  }
}

variable "secrets_manager_guid" {
  type = string
}

resource "ibm_sm_imported_certificate" "site" {
  instance_id  = var.secrets_manager_guid
  region       = "eu-de"
  name         = "site"
  certificate  = file("leaf.pem")
  intermediate = file("chain.pem")
  private_key  = file("key.pem")
}
