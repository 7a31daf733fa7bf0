terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.31.0"
    }
  }
}

resource "ibm_compute_vm_instance" "build" {
  hostname          = "build"
  domain            = "example.test"
  datacenter        = "fra02"
  os_reference_code = "UBUNTU_20_64"
  cores             = 2
  memory            = 4096
}
