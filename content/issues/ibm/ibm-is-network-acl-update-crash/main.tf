terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.2.1"
    }
  }
}

resource "ibm_is_network_acl" "apps" {
  name = "apps"

  rules {
    name        = "in"
    action      = "allow"
    direction   = "inbound"
    source      = "10.0.0.0/8" # then another range
    destination = "0.0.0.0/0"
  }
}
