terraform {
  required_providers {
    ibm = {
      source  = "IBM-Cloud/ibm"
      version = "1.63.0"
    }
  }
}

variable "workspace_guid" {
  type = string
}

variable "image_id" {
  type = string
}

variable "management_network_id" {
  type = string
}

variable "backup_network_id" {
  type = string
}

resource "ibm_pi_instance" "lpar" {
  pi_cloud_instance_id = var.workspace_guid
  pi_instance_name     = "lpar"
  pi_image_id          = var.image_id
  pi_key_pair_name     = "deploy"
  pi_sys_type          = "s922"
  pi_proc_type         = "shared"
  pi_processors        = 0.25
  pi_memory            = 2

  pi_network {
    network_id = var.management_network_id
  }

  pi_network {
    network_id = var.backup_network_id
  }
}
