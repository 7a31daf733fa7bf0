terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.79.2"
    }
  }
}

variable "hub_vpc_id" {
  type = string
}

resource "ibm_is_vpc" "spoke" {
  name = "spoke"

  dns {
    enable_hub = false

    # Add this block after the first apply.
    resolver {
      type             = "delegated"
      vpc_id           = var.hub_vpc_id
      dns_binding_name = "to-hub"
    }
  }
}
