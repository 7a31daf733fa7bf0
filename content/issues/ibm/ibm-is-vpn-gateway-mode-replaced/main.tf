terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.21.0"
    }
  }
}

variable "subnet_id" {
  type = string
}

resource "ibm_is_vpn_gateway" "office" {
  name   = "office"
  subnet = var.subnet_id
}
