terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.5.0"
    }
  }
}

resource "ibm_is_vpc" "main" {
  name = "main"
}

resource "ibm_is_vpc_routing_table" "inspected" {
  name = "inspected"
  vpc  = ibm_is_vpc.main.id
}

resource "ibm_is_subnet" "apps" {
  name                     = "apps"
  vpc                      = ibm_is_vpc.main.id
  zone                     = "eu-de-1"
  total_ipv4_address_count = 64
  routing_table            = ibm_is_vpc_routing_table.inspected.routing_table # then null
}
