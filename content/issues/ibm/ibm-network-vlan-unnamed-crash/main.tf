terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.1.0"
    }
  }
}

resource "ibm_network_vlan" "private" {
  datacenter = "fra02"
  type       = "PRIVATE"
}
