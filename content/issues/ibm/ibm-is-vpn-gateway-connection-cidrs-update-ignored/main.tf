terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.73.0"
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

  local {
    cidrs = ["10.243.0.0/24"] # then add another
  }

  peer {
    address = "203.0.113.10"
    cidrs   = ["192.168.40.0/24"]
  }
}
