terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.8.1"
    }
  }
}

variable "vpc_id" {
  type = string
}

variable "resource_group_id" {
  type = string
}

resource "ibm_is_public_gateway" "out" {
  name           = "out"
  vpc            = var.vpc_id
  zone           = "eu-de-1"
  resource_group = var.resource_group_id
}
