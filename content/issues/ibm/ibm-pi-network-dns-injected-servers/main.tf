terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.67.1"
    }
  }
}

variable "workspace_guid" {
  type = string
}

resource "ibm_pi_network" "backup" {
  pi_cloud_instance_id = var.workspace_guid
  pi_network_name      = "backup"
  pi_network_type      = "vlan"
  pi_cidr              = "10.52.0.0/24"
  pi_dns               = ["10.52.0.53"]
}
