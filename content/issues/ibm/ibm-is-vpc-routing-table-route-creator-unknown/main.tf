terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.52.0"
    }
  }
}

variable "vpc_id" {
  type = string
}

variable "routing_table_id" {
  type = string
}

resource "ibm_is_vpc_routing_table_route" "office" {
  name          = "office"
  vpc           = var.vpc_id
  routing_table = var.routing_table_id
  zone          = "eu-de-1"
  destination   = "192.168.40.0/24"
  action        = "deliver"
  next_hop      = "10.243.0.4"
}
