terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.5.0"
    }
  }
}

variable "vpc_id" {
  type = string
}

variable "subnet_id" {
  type = string
}

resource "ibm_container_vpc_cluster" "main" {
  name                            = "main"
  vpc_id                          = var.vpc_id
  flavor                          = "bx2.4x16"
  disable_public_service_endpoint = false # then true

  zones {
    name      = "eu-de-1"
    subnet_id = var.subnet_id
  }
}
