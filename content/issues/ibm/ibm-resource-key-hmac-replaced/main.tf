terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.0.0"
    }
  }
}

variable "instance_crn" {
  type = string
}

resource "ibm_resource_key" "app" {
  name                 = "app"
  resource_instance_id = var.instance_crn
  role                 = "Writer"
  parameters = {
    HMAC = true
  }
}
