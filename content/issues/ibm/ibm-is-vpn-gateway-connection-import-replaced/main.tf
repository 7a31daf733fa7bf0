terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.88.0"
    }
  }
}

variable "vpn_gateway_id" {
  type = string
}

variable "preshared_key" {
  type = string
}

resource "ibm_is_vpn_gateway_connection" "office" {
  name          = "office"
  vpn_gateway   = var.vpn_gateway_id
  preshared_key = var.preshared_key

  peer {
    address = "203.0.113.10"
  }
}
