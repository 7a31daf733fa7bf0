terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.2.4"
    }
  }
}

variable "public_vlan_id" {
  type = string
}

variable "private_vlan_id" {
  type = string
}

resource "ibm_container_cluster" "main" {
  name            = "main"
  datacenter      = "fra02"
  machine_type    = "b3c.4x16"
  hardware        = "shared"
  public_vlan_id  = var.public_vlan_id
  private_vlan_id = var.private_vlan_id
}
