terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "2.5.0"
    }
  }
}

variable "security_group_id" {
  type = string
}

resource "ibm_compute_vm_instance" "build" {
  hostname                   = "build"
  domain                     = "example.test"
  datacenter                 = "fra02"
  os_reference_code          = "UBUNTU_22_64"
  cores                      = 2
  memory                     = 4096
  private_security_group_ids = [var.security_group_id] # then add another
}
