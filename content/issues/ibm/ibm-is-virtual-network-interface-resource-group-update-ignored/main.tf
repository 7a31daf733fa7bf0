terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.65.0"
    }
  }
}

variable "subnet_id" {
  type = string
}

variable "resource_group_id" {
  type = string
}

resource "ibm_is_virtual_network_interface" "app" {
  name           = "app"
  subnet         = var.subnet_id
  resource_group = var.resource_group_id # then another
}
