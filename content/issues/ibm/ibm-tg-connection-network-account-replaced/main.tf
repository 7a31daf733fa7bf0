terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.19.0"
    }
  }
}

variable "transit_gateway_id" {
  type = string
}

variable "partner_vpc_crn" {
  type = string
}

resource "ibm_tg_connection" "partner" {
  gateway      = var.transit_gateway_id
  name         = "partner"
  network_type = "vpc"
  network_id   = var.partner_vpc_crn
}
