terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.5.0"
    }
  }
}

variable "root_key_crn" {
  type = string
}

resource "ibm_database" "orders" {
  name              = "orders"
  service           = "databases-for-postgresql"
  plan              = "standard"
  location          = "eu-de"
  service_endpoints = "private"
  key_protect_key   = var.root_key_crn
}
