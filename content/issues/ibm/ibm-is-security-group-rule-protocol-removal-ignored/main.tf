terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.0.0"
    }
  }
}

variable "security_group_id" {
  type = string
}

resource "ibm_is_security_group_rule" "office" {
  group     = var.security_group_id
  direction = "inbound"
  remote    = "192.168.40.0/24"

  # Apply, then delete this block.
  tcp {
    port_min = 443
    port_max = 443
  }
}
