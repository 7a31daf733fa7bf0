terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.69.2"
    }
  }
}

variable "instance_crn" {
  type = string
}

resource "ibm_resource_tag" "project" {
  resource_id = var.instance_crn
  tag_type    = "access"
  tags        = ["project:billing"]
}
