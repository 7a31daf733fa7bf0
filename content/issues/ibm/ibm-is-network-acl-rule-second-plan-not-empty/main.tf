terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.54.0"
    }
  }
}

variable "network_acl_id" {
  type = string
}

data "ibm_is_network_acl_rules" "inbound" {
  network_acl = var.network_acl_id
  direction   = "inbound"
}

resource "ibm_is_network_acl_rule" "office" {
  network_acl = var.network_acl_id
  before      = data.ibm_is_network_acl_rules.inbound.rules[0].rule_id
  name        = "allow-office"
  action      = "allow"
  direction   = "inbound"
  source      = "192.168.40.0/24"
  destination = "0.0.0.0/0"
}
