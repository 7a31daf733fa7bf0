terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.2.2"
    }
  }
}

variable "vpc_id" {
  type = string
}

resource "ibm_is_network_acl" "apps" {
  name = "apps"
  vpc  = var.vpc_id

  rules {
    name        = "in"
    action      = "allow"
    direction   = "inbound"
    source      = "10.0.0.0/8"
    destination = "0.0.0.0/0"
  }

  rules {
    name        = "out"
    action      = "allow"
    direction   = "outbound"
    source      = "0.0.0.0/0"
    destination = "10.0.0.0/8"
  }
}
