terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.29.0"
    }
  }
}

variable "network_interface_id" {
  type = string
}

resource "ibm_is_floating_ip" "jump" {
  name   = "jump"
  target = var.network_interface_id # then one in another zone
}
