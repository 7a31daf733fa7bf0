terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.45.0"
    }
  }
}

variable "workspace_guid" {
  type = string
}

resource "ibm_pi_cloud_connection" "uplink" {
  pi_cloud_instance_id      = var.workspace_guid
  pi_cloud_connection_name  = "uplink"
  pi_cloud_connection_speed = 1000
}
