terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.44.2"
    }
  }
}

variable "security_group_id" {
  type = string
}

variable "network_interface_id" {
  type = string
}

resource "ibm_is_security_group_target" "web" {
  security_group = var.security_group_id
  target         = var.network_interface_id
}
