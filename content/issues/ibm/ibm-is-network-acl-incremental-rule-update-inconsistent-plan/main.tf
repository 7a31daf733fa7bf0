terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.5.0"
    }
  }
}

variable "vpc_id" {
  type = string
}

resource "ibm_is_network_acl" "apps" {
  name = "apps"
  vpc  = var.vpc_id
}
