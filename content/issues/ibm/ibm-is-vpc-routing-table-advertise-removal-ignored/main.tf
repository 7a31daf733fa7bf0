terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.61.0"
    }
  }
}

variable "vpc_id" {
  type = string
}

resource "ibm_is_vpc_routing_table" "ingress" {
  name                          = "ingress"
  vpc                           = var.vpc_id
  route_transit_gateway_ingress = true
  advertise_routes_to           = ["transit_gateway"] # then []
}
