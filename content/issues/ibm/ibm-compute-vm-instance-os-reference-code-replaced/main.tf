terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.11.0"
    }
  }
}

variable "image_id" {
  type = string
}

resource "ibm_compute_vm_instance" "build" {
  hostname   = "build"
  domain     = "example.test"
  datacenter = "fra02"
  image_id   = var.image_id
  cores      = 2
  memory     = 4096
}
