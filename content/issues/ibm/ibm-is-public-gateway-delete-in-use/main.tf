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

resource "ibm_is_public_gateway" "out" {
  name = "out"
  vpc  = var.vpc_id
  zone = "eu-de-1"
}

resource "ibm_is_subnet" "apps" {
  name                     = "apps"
  vpc                      = var.vpc_id
  zone                     = "eu-de-1"
  total_ipv4_address_count = 64
  public_gateway           = ibm_is_public_gateway.out.id
}
