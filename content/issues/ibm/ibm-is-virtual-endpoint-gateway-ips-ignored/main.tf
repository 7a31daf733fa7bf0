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

resource "ibm_is_virtual_endpoint_gateway" "time" {
  name = "time"
  vpc  = var.vpc_id

  target {
    name          = "ibm-ntp-server"
    resource_type = "provider_infrastructure_service"
  }

  # Apply, then add a second block.
  ips {
    name   = "time-zone-1"
    subnet = var.subnet_id
  }
}
