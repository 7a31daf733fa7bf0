terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.38.2"
    }
  }
}

variable "subnet_id" {
  type = string
}

resource "ibm_is_lb" "front" {
  name    = "front"
  subnets = [var.subnet_id] # then add another
}
